import { PHASES } from '$lib/game/ruleset';
import type { MeterCell } from '$lib/lab/meter';
import { PHASE_STYLES } from '../phases';
import { tickScale } from '../scale';
import type { Brush } from './brush';
import { paintCells, ROW_HEIGHT } from './cells';

/** A swatch is the top of a cell, where its marks are. */
export const SWATCH = { width: 11, height: 15 };

const PLAIN: MeterCell = { tick: 1, phase: 'free', frozen: false, invulnerable: false };

export const LEGEND: { label: string; cell: MeterCell }[] = [
  ...PHASES.filter((phase) => phase !== 'free')
    .sort((a, b) => Number(a === 'movement') - Number(b === 'movement'))
    .map((phase) => ({ label: PHASE_STYLES[phase].label, cell: { ...PLAIN, phase } })),
  { label: 'hitstop', cell: { ...PLAIN, phase: 'hitstun', frozen: true } },
  { label: 'invulnerable', cell: { ...PLAIN, invulnerable: true } },
];

export const COUNTING =
  'A move’s startup includes its first active tick, so it is one more than its startup cells. Hitstop is never counted.';

export function paintSwatch(brush: Brush, cell: MeterCell): void {
  const top = cell.frozen ? (SWATCH.height - ROW_HEIGHT) / 2 : 0;
  paintCells(brush, [cell], tickScale({ from: 1, to: 1 }, SWATCH.width), top);
}

import type { Pair } from '$lib/game/player';
import { PHASES } from '$lib/game/ruleset';
import { signed } from '$lib/lab/advantage';
import type { Gap, Meter, MeterCell, MeterRow } from '$lib/lab/meter';
import { PHASE_STYLES } from './phases';
import { cellWidth, middleOf, type TickScale } from './scale';

/* A row is one path for each phase, however many ticks it shows, so that a redraw touches few elements. */

export const ROW_HEIGHT = 27;
const HITSTOP_HEIGHT = 7;
const INVULNERABLE_HEIGHT = 3;
const GLYPH_Y = 8;
const NARROWEST_GLYPH = 6;
const LETTER_WIDTH = 6.6;

export const textWidth = (text: string): number => text.length * LETTER_WIDTH;

function bars(cells: readonly MeterCell[], x: TickScale, top: number, height: number): string {
  const seam = cellWidth(x) >= NARROWEST_GLYPH ? 1.5 : cellWidth(x) / 5;
  const width = (cellWidth(x) - seam).toFixed(2);
  return cells
    .map(({ tick }) => `M${(x(tick) + seam / 2).toFixed(2)} ${top}h${width}v${height}h-${width}z`)
    .join('');
}

export interface RowShapes {
  fills: { color: string; path: string }[];
  glyphs: string;
  invulnerable: string;
}

export function rowShapes({ cells }: MeterRow, x: TickScale): RowShapes {
  const [moving, frozen] = [cells.filter((cell) => !cell.frozen), cells.filter((cell) => cell.frozen)];
  const fills = PHASES.map((phase) => {
    const inPhase = (cell: MeterCell): boolean => cell.phase === phase;
    const whole = bars(moving.filter(inPhase), x, 0, ROW_HEIGHT);
    const thin = bars(frozen.filter(inPhase), x, (ROW_HEIGHT - HITSTOP_HEIGHT) / 2, HITSTOP_HEIGHT);
    return { color: PHASE_STYLES[phase].color, path: whole + thin };
  });

  // Where cells are narrower than a glyph, only every few carry one.
  const every = Math.ceil(NARROWEST_GLYPH / cellWidth(x));
  const glyphs = moving
    .filter(({ phase, tick }, index) => tick % every === 0 || moving[index - 1]?.phase !== phase)
    .map(({ phase, tick }) => `M${middleOf(x, tick).toFixed(2)} ${GLYPH_Y}${PHASE_STYLES[phase].glyph}`);

  const invulnerable = cells.filter((cell) => cell.invulnerable);
  return { fills, glyphs: glyphs.join(''), invulnerable: bars(invulnerable, x, 0, INVULNERABLE_HEIGHT) };
}

/** The moves whose notation has room before the next one's. */
export const labelledMoves = ({ moves }: MeterRow, x: TickScale): MeterRow['moves'] =>
  moves.filter(({ tick, action }, index) => {
    const next = moves[index + 1];
    return !next || x(tick) + textWidth(action.notation) <= x(next.tick);
  });

/** Where each run's length goes: on the last of its cells in view that it counts. */
export function runLabels({ cells, runs }: MeterRow): { tick: number; length: number }[] {
  return runs.flatMap(({ from, to, length }) => {
    const cell = cells.findLast(({ tick, frozen }) => tick >= from && tick <= to && !frozen);
    return cell ? { tick: cell.tick, length } : [];
  });
}

export const gapLabel = ({ after, length }: Gap): string =>
  after === 'hit' ? `${length} late` : `gap ${length}`;

/** The meter in words, for screen readers. */
export function describeMeter({ rows, gaps, advantages }: Meter, names: Pair<string>): string {
  const runs = rows.map((row, player) => {
    const parts = row.runs.map(({ phase, length }) => `${PHASE_STYLES[phase].label} ${length}`);
    return `${names[player]}: ${parts.join(', ') || 'free'}.`;
  });
  return [
    ...runs,
    ...gaps.map((gap) => `${gapLabel(gap)}.`),
    ...advantages.map(({ attacker, ticks }) => `${names[attacker]} is ${signed(ticks)}.`),
  ].join(' ');
}

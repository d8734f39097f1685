import type { Pair } from '$lib/game/player';
import { signed } from '$lib/lab/advantage';
import type { Gap, Meter, MeterCell, MeterRow } from '$lib/lab/meter';
import { PHASE_STYLES } from './phases';
import { cellWidth, middleOf, type TickScale } from './scale';

/*
 * A row is a few paths, however many ticks it shows, so that a redraw touches little. A stretch of cells is one thick
 * line, which a dash pattern cuts into ticks.
 */

export const ROW_HEIGHT = 27;
const HITSTOP_HEIGHT = 7;
const INVULNERABLE_HEIGHT = 3;
const GLYPH_Y = 8;
const NARROWEST_GLYPH = 6;
const WIDEST_SEAM = 1.5;
const LETTER_WIDTH = 6.6;

export const textWidth = (text: string): number => text.length * LETTER_WIDTH;

/** The gap between two cells. */
export const seamOf = (x: TickScale): number => Math.min(WIDEST_SEAM, cellWidth(x) / 5);

const short = (pixels: number): number => Math.round(pixels * 10) / 10;

interface Band {
  color: string;
  height: number;
  path: string;
}

export interface RowShapes {
  bands: Band[];
  dashes: string;
  glyphs: string;
}

/** Splits the cells wherever `isAlike` fails between neighbours. */
function stretches(
  cells: readonly MeterCell[],
  isAlike: (a: MeterCell, b: MeterCell) => boolean,
): MeterCell[][] {
  const found: MeterCell[][] = [];
  cells.forEach((cell, index) => {
    if (index > 0 && isAlike(cells[index - 1], cell)) found.at(-1)!.push(cell);
    else found.push([cell]);
  });
  return found;
}

function glyphsOf(stretch: readonly MeterCell[], x: TickScale): string {
  const { glyph } = PHASE_STYLES[stretch[0].phase];
  if (!glyph || stretch[0].frozen) return '';
  // Where cells are narrower than a glyph, only every few carry one.
  const every = Math.ceil(NARROWEST_GLYPH / cellWidth(x));
  return stretch
    .filter((_, index) => index % every === 0)
    .map(({ tick }) => `M${short(middleOf(x, tick))} ${GLYPH_Y}${glyph}`)
    .join('');
}

export function rowShapes({ cells }: MeterRow, x: TickScale): RowShapes {
  const seam = seamOf(x);
  const bands = new Map<string, Band>();
  function draw(stretch: readonly MeterCell[], color: string, height: number, y = ROW_HEIGHT / 2): void {
    const [left, right] = [x(stretch[0].tick) + seam / 2, x(stretch.at(-1)!.tick + 1)];
    const path = `${bands.get(color + height)?.path ?? ''}M${short(left)} ${y}H${short(right)}`;
    bands.set(color + height, { color, height, path });
  }

  let glyphs = '';
  for (const stretch of stretches(cells, (a, b) => a.phase === b.phase && a.frozen === b.frozen)) {
    const [{ phase, frozen }] = stretch;
    draw(stretch, PHASE_STYLES[phase].color, frozen ? HITSTOP_HEIGHT : ROW_HEIGHT);
    glyphs += glyphsOf(stretch, x);
  }
  for (const stretch of stretches(cells, (a, b) => a.invulnerable === b.invulnerable)) {
    if (stretch[0].invulnerable) draw(stretch, 'white', INVULNERABLE_HEIGHT, INVULNERABLE_HEIGHT / 2);
  }
  return { bands: [...bands.values()], dashes: `${cellWidth(x) - seam} ${seam}`, glyphs };
}

/** The moves whose notation has room before the next one's. */
export const labelledMoves = ({ moves }: MeterRow, x: TickScale): MeterRow['moves'] =>
  moves.filter(({ tick, action }, index) => {
    const next = moves[index + 1];
    return !next || x(tick) + textWidth(action.notation) <= x(next.tick);
  });

/** Where each run's length goes: on the last of its cells in view that it counts. A lone cell needs none. */
export function runLabels({ cells, runs }: MeterRow): { tick: number; length: number }[] {
  return runs.flatMap(({ from, to, length }) => {
    const cell = cells.findLast(({ tick, frozen }) => tick >= from && tick <= to && !frozen);
    return cell && length > 1 ? { tick: cell.tick, length } : [];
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

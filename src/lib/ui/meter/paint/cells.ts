import type { MeterCell } from '$lib/lab/meter';
import { PHASE_STYLES } from '../phases';
import { cellWidth, type TickScale } from '../scale';
import { polyline, type Brush, type Ink } from './brush';

export const ROW_HEIGHT = 27;
const HITSTOP_HEIGHT = 7;
const INVULNERABLE_HEIGHT = 3;
const GLYPH_Y = 8;
const GLYPH_INK: Ink = { stroke: '#000a', width: 1.2 };
const NARROWEST_GLYPH = 6;
const WIDEST_SEAM = 1.5;

/** Cells side by side are one thick line, which a dash pattern cuts into ticks. `y` is their middle. */
export function paintBand(
  brush: Brush,
  x: TickScale,
  [from, to]: [number, number],
  { color, y, height }: { color: string; y: number; height: number },
): void {
  const cell = cellWidth(x);
  const seam = Math.min(WIDEST_SEAM, cell / 5);
  // Seams between cells this narrow could not be seen, and an hour of them is slow to draw.
  const dashes = cell < 1 ? undefined : [cell - seam, seam];
  brush.path({ stroke: color, width: height, dashes }, (path) => {
    path.moveTo(x(from) + seam / 2, y);
    path.lineTo(x(to + 1), y);
  });
}

/** Splits the cells wherever `isAlike` fails between neighbours, and gives the first and last of each part. */
function stretches(
  cells: readonly MeterCell[],
  isAlike: (a: MeterCell, b: MeterCell) => boolean,
): [first: MeterCell, last: MeterCell][] {
  const found: [MeterCell, MeterCell][] = [];
  for (const cell of cells) {
    const stretch = found[found.length - 1];
    if (stretch && isAlike(stretch[1], cell)) stretch[1] = cell;
    else found.push([cell, cell]);
  }
  return found;
}

/** One player's cells, with their top edge at `top`. */
export function paintCells(brush: Brush, cells: readonly MeterCell[], x: TickScale, top: number): void {
  const phases = stretches(cells, (a, b) => a.phase === b.phase && a.frozen === b.frozen);
  for (const [{ tick, phase, frozen }, last] of phases) {
    const height = frozen ? HITSTOP_HEIGHT : ROW_HEIGHT;
    paintBand(brush, x, [tick, last.tick], {
      color: PHASE_STYLES[phase].color,
      y: top + ROW_HEIGHT / 2,
      height,
    });
  }
  for (const [first, last] of stretches(cells, (a, b) => a.invulnerable === b.invulnerable)) {
    const height = INVULNERABLE_HEIGHT;
    if (first.invulnerable)
      paintBand(brush, x, [first.tick, last.tick], { color: 'white', y: top + height / 2, height });
  }

  const cell = cellWidth(x);
  // Where cells are narrower than a glyph, only every few carry one.
  const pitch = cell * Math.ceil(NARROWEST_GLYPH / cell);
  brush.path(GLYPH_INK, (path) => {
    for (const [first, last] of phases) {
      if (first.frozen) continue;
      const end = x(last.tick + 1);
      for (const points of PHASE_STYLES[first.phase].glyph) {
        for (let at = x(first.tick) + cell / 2; at < end; at += pitch)
          polyline(path, at, top + GLYPH_Y, points);
      }
    }
  });
}

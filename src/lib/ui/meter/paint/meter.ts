import { opponentOf, PLAYERS, type Player } from '$lib/game/player';
import { signed } from '$lib/lab/advantage';
import type { AdvantageMark, Gap, Meter, MeterRow, Span } from '$lib/lab/meter';
import { ticks as roundTicks } from 'd3-array';
import { middleOf, type TickScale } from '../scale';
import { gapLabel } from '../words';
import { DIMMING, paintPlayhead, type Brush, type Ink, type Type } from './brush';
import { paintCells, ROW_HEIGHT } from './cells';

const AXIS_Y = 7;
const AXIS_SPACING = 80;
const ROW_TOPS = [31, 62];
const ROWS_BOTTOM = ROW_TOPS[1] + ROW_HEIGHT;
/** Move and gap labels go above the first row and below the second. */
const LABEL_YS = [ROW_TOPS[0] - 9, ROWS_BOTTOM + 9];
export const METER_HEIGHT = ROWS_BOTTOM + 17;

const HALO = '#0b0d12';
export const LABEL: Type = { size: 11, color: 'var(--text)' };
const LETTER_WIDTH = 6.6;

export const textWidth = (text: string): number => text.length * LETTER_WIDTH;

export const middleOfRow = (player: number): number => ROW_TOPS[player] + ROW_HEIGHT / 2;

function paintAxis(brush: Brush, x: TickScale, { from, to }: Span): void {
  for (const tick of roundTicks(from, to + 1, x.width / AXIS_SPACING)) {
    if (!Number.isInteger(tick) || tick >= to) continue;
    const anchor = tick > from ? 'middle' : 'start';
    brush.text(`${tick}`, middleOf(x, tick), AXIS_Y, { ...LABEL, color: 'var(--muted)', anchor });
  }
}

function outline(brush: Brush, x: TickScale, { from, to }: Span, player: Player, ink: Ink): void {
  const width = x(to + 1) - x(from) - 2;
  if (width <= 0) return;
  brush.path({ ...ink, width: 1.5 }, (path) =>
    path.rect(x(from) + 1, ROW_TOPS[player] + 1, width, ROW_HEIGHT - 2),
  );
}

function paintGap(brush: Brush, x: TickScale, gap: Gap): void {
  const [label, color] = [gapLabel(gap), 'var(--accent)'];
  outline(brush, x, gap, gap.defender, { stroke: color, dashes: [3, 2] });
  const right = Math.max(x(gap.from) - 5, textWidth(label));
  brush.text(label, right, LABEL_YS[gap.defender], { ...LABEL, color, anchor: 'end' });
}

/** The box is on the row of whoever is free first; the figure is always the attacker's. */
function paintAdvantage(brush: Brush, x: TickScale, mark: AdvantageMark): void {
  const { attacker, ticks } = mark;
  const label = signed(ticks);
  // A long box may run off either end, and its figure goes on the part in view.
  const [left, right] = [Math.max(x(mark.from), 0), x(mark.to + 1)];
  const shownRight = Math.min(right, x.width);
  const color = ['var(--bad)', LABEL.color, 'var(--good)'][Math.sign(ticks) + 1];
  outline(brush, x, mark, ticks < 0 ? opponentOf(attacker) : attacker, { stroke: color });
  const isInside = ticks > 0 && shownRight - left > textWidth(label) + 6;
  const type: Type = { size: 13, color, halo: HALO, anchor: isInside ? 'middle' : 'start' };
  brush.text(label, isInside ? (left + shownRight) / 2 : right + 4, middleOfRow(attacker), type);
}

/** A run's length goes on the last of its cells in view that it counts. A lone cell needs none. */
function paintLengths(brush: Brush, x: TickScale, { cells, runs }: MeterRow, player: Player): void {
  for (const { from, to, length } of runs) {
    const cell = cells.findLast(({ tick, frozen }) => tick >= from && tick <= to && !frozen);
    if (!cell || length === 1) continue;
    const right = Math.max(x(cell.tick + 1) - 2, textWidth(`${length}`));
    brush.text(`${length}`, right, ROW_TOPS[player] + ROW_HEIGHT - 8, {
      ...LABEL,
      halo: HALO,
      anchor: 'end',
    });
  }
}

/** A move is named if its notation has room before the next one's. */
function paintMoves(brush: Brush, x: TickScale, { moves }: MeterRow, player: Player): void {
  moves.forEach(({ tick, action: { notation } }, index) => {
    const next = moves[index + 1];
    if (next && x(tick) + textWidth(notation) > x(next.tick)) return;
    brush.text(notation, x(tick) + 1, LABEL_YS[player], LABEL);
  });
}

/** `playhead` is the tick just played. Later ones are dimmed. */
export function paintMeter(brush: Brush, meter: Meter, x: TickScale, playhead = Infinity): void {
  paintAxis(brush, x, meter);
  for (const player of PLAYERS) paintCells(brush, meter.rows[player].cells, x, ROW_TOPS[player]);
  if (playhead < meter.to) {
    const left = Math.max(0, x(playhead + 1));
    brush.box(DIMMING, left, ROW_TOPS[0], x.width - left, ROWS_BOTTOM - ROW_TOPS[0]);
  }
  for (const gap of meter.gaps) paintGap(brush, x, gap);
  for (const mark of meter.advantages) paintAdvantage(brush, x, mark);
  if (playhead <= meter.to) paintPlayhead(brush, middleOf(x, playhead), AXIS_Y + 8, ROWS_BOTTOM + 4);
  for (const player of PLAYERS) {
    paintLengths(brush, x, meter.rows[player], player);
    paintMoves(brush, x, meter.rows[player], player);
  }
}

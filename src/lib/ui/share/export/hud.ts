import { buttonBit, numpad } from '$lib/game/input';
import { PLAYERS, type Player } from '$lib/game/player';
import type { Gauge, Scene } from '$lib/game/scene';
import { comboAt, inputHistory } from '$lib/lab/readout';
import type { Timeline } from '$lib/lab/timeline';
import { bandFills } from '../../stage/bands';
import { buttonColor } from '../../stage/colors';

/* The page's HUD is HTML, which a clip cannot hold. This is a small one for a canvas, in pixels of `STAGE`. */

export const STAGE = { width: 640, height: 360 };

type Context = OffscreenCanvasRenderingContext2D;

export interface Moment {
  timeline: Timeline;
  tick: number;
  scene: Scene;
}

const COLORS = {
  text: '#e9ecf3',
  soft: '#bcc3d2',
  accent: '#ffb020',
  dark: '#0f1116',
  backing: '#0f1116c8',
  trough: '#343c4e',
  health: '#ffd84d',
  gauge: '#5fdde5',
};

const EDGE = 10;
const BAR_WIDTH = 250;
const INPUTS = { top: 52, rows: 8, rowHeight: 17, width: 92, mostTicks: 999 };
const NOTE = { width: 420, lineHeight: 16, padding: 7 };

const fontOf = (size: number, weight = 600): string => `${weight} ${size}px Inter, system-ui, sans-serif`;

/** Player 2's side is the mirror image of player 1's: this gives the left of something `width` wide. */
const leftOf = (player: Player, inset: number, width = 0): number =>
  player === 0 ? EDGE + inset : STAGE.width - EDGE - inset - width;

function panel(context: Context, color: string, ...rect: [x: number, y: number, w: number, h: number]): void {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(...rect, Math.min(rect[3] / 2, 7));
  context.fill();
}

function write(
  context: Context,
  text: string | number,
  x: number,
  y: number,
  color: string,
  most?: number,
): void {
  context.fillStyle = color;
  context.fillText(`${text}`, x, y, most);
}

interface Bar {
  inset: number;
  top: number;
  height: number;
  color: string;
}

function drawBar(context: Context, player: Player, gauge: Gauge, { inset, top, height, color }: Bar): void {
  const fills = bandFills(gauge, gauge.value);
  const pitch = (BAR_WIDTH - inset) / fills.length;
  fills.forEach((fill, band) => {
    for (const [share, style] of [[1, COLORS.trough] as const, [fill, color] as const]) {
      const width = (pitch - 1) * share;
      context.fillStyle = style;
      context.fillRect(leftOf(player, inset + band * pitch, width), top, width, height);
    }
  });
}

export function drawHealth(context: Context, { timeline, tick, scene }: Moment): void {
  const gaugeInset = 0.64 * BAR_WIDTH;
  context.font = fontOf(11, 700);
  for (const player of PLAYERS) {
    const { health, gauges } = scene.fighters[player];
    drawBar(context, player, health, { inset: 0, top: EDGE, height: 12, color: COLORS.health });
    gauges.forEach((gauge, index) =>
      drawBar(context, player, gauge, {
        inset: gaugeInset,
        top: 28 + 8 * index,
        height: 6,
        color: COLORS.gauge,
      }),
    );
    const label = `${timeline.setup.characters[player].data.name.toUpperCase()}  ${health.value}`;
    context.textAlign = player === 0 ? 'left' : 'right';
    write(context, label, leftOf(player, 0), 32, COLORS.text, gaugeInset - EDGE);
  }

  const combo = comboAt(timeline, tick);
  if (!combo) return;
  context.textAlign = 'center';
  context.font = fontOf(19, 800);
  const hits = `${combo.hits} ${combo.hits === 1 ? 'HIT' : 'HITS'}`;
  write(context, hits, STAGE.width / 2, 18, combo.open ? COLORS.accent : COLORS.soft);
  context.font = fontOf(11);
  write(context, `${combo.damage} damage`, STAGE.width / 2, 36, COLORS.soft);
}

const ARROW = 'M-4 0H4M1 -3L4 0L1 3';
const DOT = 'M-.2 0h.4';

function drawDirection(context: Context, digit: number, x: number, y: number): void {
  const [across, upward] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
  const isNeutral = across === 0 && upward === 0;
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan2(-upward, across));
  context.strokeStyle = COLORS.text;
  context.lineWidth = isNeutral ? 3 : 1.6;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(isNeutral ? DOT : ARROW));
  context.restore();
}

export function drawInputs(context: Context, { timeline, tick }: Moment): void {
  const { top, rowHeight, width } = INPUTS;
  const chip = rowHeight - 3;
  context.font = fontOf(10);
  context.textAlign = 'center';
  for (const player of PLAYERS) {
    const rows = inputHistory(timeline, player, tick, INPUTS.rows);
    // A dummy that has pressed nothing needs no list.
    if (rows.every(({ input }) => input === 0)) continue;
    panel(context, COLORS.backing, leftOf(player, 0, width), top, width, rows.length * rowHeight + 6);
    rows.forEach(({ ticks, input }, row) => {
      const y = top + 3 + (row + 0.5) * rowHeight;
      write(context, Math.min(ticks, INPUTS.mostTicks), leftOf(player, 15), y, COLORS.soft);
      drawDirection(context, numpad(input), leftOf(player, 36), y);
      let inset = 45;
      timeline.setup.characters[player].buttons.forEach((button, index) => {
        if (!(input & buttonBit(index))) return;
        panel(context, buttonColor(index), leftOf(player, inset, chip), y - chip / 2, chip, chip);
        write(context, button, leftOf(player, inset + chip / 2), y, COLORS.dark, chip - 2);
        inset += chip + 1;
      });
    });
  }
}

/** Breaks between words, in any script, and inside a word that is longer than a line. */
function wrapped(context: Context, text: string): string[] {
  const fits = (line: string): boolean => context.measureText(line).width <= NOTE.width;
  const words = new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text.replace(/\s+/g, ' '));
  const lines = [''];
  for (const piece of Array.from(words).flatMap(({ segment }) => (fits(segment) ? segment : [...segment]))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

export function drawNote(context: Context, text: string): void {
  const { lineHeight, padding } = NOTE;
  context.font = fontOf(12, 500);
  context.textAlign = 'center';
  const lines = wrapped(context, text);
  const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 3 * padding;
  const height = lines.length * lineHeight + padding;
  const top = STAGE.height - EDGE / 2 - height;
  panel(context, COLORS.backing, (STAGE.width - width) / 2, top, width, height);
  lines.forEach((line, index) =>
    write(context, line, STAGE.width / 2, top + padding / 2 + (index + 0.5) * lineHeight, COLORS.text),
  );
}

import type { Pace } from '$lib/browser/clips/film';
import { ticksOf } from '$lib/lab/edits';
import { PLAYERS, type Pair } from '$lib/game/player';
import { InputError } from '$lib/game/problem';
import { readMeter, type Span } from '$lib/lab/meter';
import type { Timeline } from '$lib/lab/timeline';
import FONT from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?inline';
import { plainColor, type Brush, type Type } from '../../meter/paint/brush';
import { COUNTING, LEGEND, paintSwatch, SWATCH } from '../../meter/paint/legend';
import { LABEL, METER_HEIGHT, middleOfRow, paintMeter, textWidth } from '../../meter/paint/meter';
import { svgElement, svgGroup } from '../../meter/paint/svg-brush';
import { tickScale } from '../../meter/scale';

export const NAMES_WIDTH = 76;
const LONGEST_NAME = 10;

const MARGIN = 16;
const CELLS_WIDTH = 900;
const TITLE_HEIGHT = 26;
const LEGEND_HEIGHT = 40;
const LEGEND_GAP = 10;
const MUTED: Type = { ...LABEL, color: 'var(--muted)' };
const MOST_TICKS_A_LINE = 100;
const FEWEST_TICKS_A_LINE = 40;
/** A taller PNG would pass the size of canvas that browsers allow. */
const MOST_LINES = 60;
const PNG_DENSITY = 2;

/** What the meter is of. */
export interface Subject {
  timeline: Timeline;
  span: Span;
  names: Pair<string>;
  title: string;
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Shares a span out evenly between as few lines as will hold it. */
export function linesOf(span: Span, mostTicks: number): { lines: Span[]; ticksALine: number } {
  const count = Math.ceil(ticksOf(span) / mostTicks);
  const ticksALine = Math.max(FEWEST_TICKS_A_LINE, Math.ceil(ticksOf(span) / count));
  const lines = Array.from({ length: Math.ceil(ticksOf(span) / ticksALine) }, (_, line) => {
    const from = span.from + line * ticksALine;
    return { from, to: Math.min(from + ticksALine - 1, span.to) };
  });
  return { lines, ticksALine };
}

/** The names go to the left of x = 0, where the cells begin. */
export function paintNames(brush: Brush, { names }: Subject): void {
  for (const player of PLAYERS) {
    brush.text(shortened(names[player]).toUpperCase(), -NAMES_WIDTH, middleOfRow(player), MUTED);
  }
}

/** An `<svg>` inside another cuts off what is drawn past its edges. */
const framed = (x: number, y: number, size: object, paint: (brush: Brush) => void): SVGElement =>
  svgElement('svg', { x, y, ...size }, svgGroup(paint));

const unframed = (x: number, y: number, paint: (brush: Brush) => void): SVGElement =>
  framed(x, y, { overflow: 'visible' }, paint);

function legendAt(left: number, top: number): SVGElement[] {
  let x = left;
  const entries = LEGEND.flatMap(({ label, cell }) => {
    const swatch = framed(x, top, SWATCH, (brush) => paintSwatch(brush, cell));
    const name = unframed(x + SWATCH.width + 3, top, (brush) =>
      brush.text(label, 0, SWATCH.height / 2, MUTED),
    );
    x += SWATCH.width + textWidth(label) + LEGEND_GAP;
    return [swatch, name];
  });
  return [...entries, unframed(left, top, (brush) => brush.text(COUNTING, 0, 2 * SWATCH.height, MUTED))];
}

/** One file, which needs no other and no style sheet. */
function svgOf(title: string, parts: SVGElement[], size: { width: number; height: number }): Blob {
  const font = `@font-face { font-family: 'JetBrains Mono'; src: url(${FONT}) }`;
  const svg = svgElement(
    'svg',
    { ...size, viewBox: `0 0 ${size.width} ${size.height}` },
    svgElement('title', {}, title),
    svgElement('style', {}, `${font} text { font-variant-ligatures: none }`),
    svgElement('rect', { ...size, fill: plainColor('var(--bg)') }),
    ...parts,
  );
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

export async function meterSvg(subject: Subject, pace: Pace): Promise<Blob> {
  const { lines, ticksALine } = linesOf(subject.span, MOST_TICKS_A_LINE);
  if (lines.length > MOST_LINES) {
    const most = (MOST_LINES * MOST_TICKS_A_LINE).toLocaleString('en');
    throw new InputError(`A picture of the meter holds at most ${most} ticks. Choose a shorter range.`);
  }
  const left = MARGIN + NAMES_WIDTH;
  const parts = [
    unframed(MARGIN, MARGIN, (brush) => brush.text(subject.title, 0, 9, { ...LABEL, size: 15 })),
  ];
  let top = MARGIN + TITLE_HEIGHT;
  for (const [index, line] of lines.entries()) {
    await pace.reach(index / lines.length);
    const [meter, width] = [readMeter(subject.timeline, line), (ticksOf(line) * CELLS_WIDTH) / ticksALine];
    parts.push(
      unframed(left, top, (brush) => paintNames(brush, subject)),
      framed(left, top, { width, height: METER_HEIGHT }, (brush) =>
        paintMeter(brush, meter, tickScale(line, width)),
      ),
    );
    top += METER_HEIGHT;
  }
  const size = { width: left + CELLS_WIDTH + MARGIN, height: top + LEGEND_HEIGHT + MARGIN };
  return svgOf(subject.title, [...parts, ...legendAt(MARGIN, top + 6)], size);
}

export async function meterPng(subject: Subject, pace: Pace): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await meterSvg(subject, pace));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * PNG_DENSITY, image.height * PNG_DENSITY);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

import { ticksOf, type Pace } from '$lib/browser/clips/film';
import { bothPlayers, type Pair } from '$lib/game/player';
import { InputError } from '$lib/game/problem';
import { readMeter, type Span } from '$lib/lab/meter';
import type { Timeline } from '$lib/lab/timeline';
import FONT from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?inline';
import FrameMeter from '../../meter/FrameMeter.svelte';
import MeterLegend from '../../meter/MeterLegend.svelte';
import { svgElement, trace, type Tracing } from './tracing';

export const NAMES_WIDTH = 76;
const LONGEST_NAME = 10;

const MARGIN = 16;
const CELLS_WIDTH = 900;
const TITLE_HEIGHT = 26;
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

export const themeColor = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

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

export function traceMeter({ timeline, names }: Subject, line: Span, cellWidth: number): Tracing {
  const props = {
    meter: readMeter(timeline, line),
    names: bothPlayers((player) => shortened(names[player])),
    label: 'Frame meter',
  };
  const width = NAMES_WIDTH + ticksOf(line) * cellWidth;
  return trace(FrameMeter, props, `width: ${width}px; --track-names: ${NAMES_WIDTH}px`);
}

/** Stacks tracings in one SVG file, which needs no other file and no style sheet. */
export function svgOf(title: string, tracings: Tracing[], width: number, margin: number): Blob {
  let y = margin;
  const groups = tracings.map(({ height, parts }) => {
    const group = svgElement('g', { transform: `translate(${margin} ${y})` }, ...parts);
    y += height;
    return group;
  });
  const size = { width: width + 2 * margin, height: y + margin };
  const font = `@font-face { font-family: 'JetBrains Mono'; src: url(${FONT}) }`;
  const svg = svgElement(
    'svg',
    { ...size, viewBox: `0 0 ${size.width} ${size.height}`, 'font-family': "'JetBrains Mono', monospace" },
    svgElement('title', {}, title),
    svgElement('style', {}, `${font} text { font-variant-ligatures: none }`),
    svgElement('rect', { ...size, fill: themeColor('bg') }),
    ...groups,
  );
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

export async function rasterise(svg: Blob, density: number): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.round(image.width * density), Math.round(image.height * density));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function meterSvg(subject: Subject, pace: Pace): Promise<Blob> {
  const { lines, ticksALine } = linesOf(subject.span, MOST_TICKS_A_LINE);
  if (lines.length > MOST_LINES) {
    const most = (MOST_LINES * MOST_TICKS_A_LINE).toLocaleString('en');
    throw new InputError(`A picture of the meter holds at most ${most} ticks. Choose a shorter range.`);
  }
  const width = NAMES_WIDTH + CELLS_WIDTH;
  const heading = svgElement('text', { y: 14, fill: themeColor('text'), 'font-size': 15 }, subject.title);
  const tracings: Tracing[] = [{ height: TITLE_HEIGHT, parts: [heading] }];
  for (const [index, line] of lines.entries()) {
    await pace.reach(index / lines.length);
    tracings.push(traceMeter(subject, line, CELLS_WIDTH / ticksALine));
  }
  tracings.push(trace(MeterLegend, {}, `width: ${width}px; padding: 6px 0 0 ${NAMES_WIDTH}px`));
  return svgOf(subject.title, tracings, width, MARGIN);
}

export const meterPng = async (subject: Subject, pace: Pace): Promise<Blob> =>
  (await rasterise(await meterSvg(subject, pace), PNG_DENSITY)).convertToBlob();

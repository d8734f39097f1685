import type { Face } from '$lib/browser/stage/lettering';

/** The part of a canvas's path that d3-path can also write as SVG. */
export type Tracer = Pick<CanvasPath, 'moveTo' | 'lineTo' | 'rect' | 'closePath'>;

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dashes?: number[];
}

export interface Type extends Omit<Face, 'family'> {
  /** Which part of the text lies at its x. */
  anchor?: 'start' | 'middle' | 'end';
}

/**
 * What the meter, the roll and the take bar are drawn with, in CSS pixels. One brush paints a canvas, which is quick
 * enough for every tick, and the other writes SVG. A colour may be one of the theme's, as `var(--name)`.
 */
export interface Brush {
  box(color: string, x: number, y: number, width: number, height: number): void;
  path(ink: Ink, trace: (path: Tracer) => void): void;
  /** `y` is the middle of the line. */
  text(text: string, x: number, y: number, type: Type): void;
}

export const MONO = "'JetBrains Mono', monospace";

const themed = new Map<string, string>();

/** Neither a canvas nor an SVG file can read the page's variables. */
export function plainColor(color: string): string {
  if (!color.startsWith('var(')) return color;
  if (!themed.has(color)) {
    themed.set(color, getComputedStyle(document.documentElement).getPropertyValue(color.slice(4, -1)));
  }
  return themed.get(color)!;
}

export function polyline(path: Tracer, x: number, y: number, points: readonly number[]): void {
  path.moveTo(x + points[0], y + points[1]);
  for (let at = 2; at < points.length; at += 2) path.lineTo(x + points[at], y + points[at + 1]);
}

/** Covers ticks that have not been played. */
export const DIMMING = '#0f111685';

const PLAYHEAD_WIDTH = 2;

export const paintPlayhead = (brush: Brush, x: number, top: number, bottom: number): void =>
  brush.box('white', x - PLAYHEAD_WIDTH / 2, top, PLAYHEAD_WIDTH, bottom - top);

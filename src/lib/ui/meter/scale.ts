import { ticksOf } from '$lib/lab/edits';
import type { Span } from '$lib/lab/meter';

/** From a tick to the left edge of its cell, in pixels. The cell ends where the next tick's begins. */
export interface TickScale {
  (tick: number): number;
  invert(pixels: number): number;
  width: number;
}

/** d3-scale would do, but it brings colours and formats that are a twentieth of the room's script. */
export function tickScale(span: Span, width: number): TickScale {
  const { from } = span;
  const cell = width / ticksOf(span);
  const invert = (pixels: number): number => from + pixels / cell;
  return Object.assign((tick: number) => (tick - from) * cell, { invert, width });
}

export const cellWidth = (x: TickScale): number => x(1) - x(0);

export const middleOf = (x: TickScale, tick: number): number => x(tick + 0.5);

/** What one press of a zoom button multiplies the size of a tick by. */
export const ZOOM_STEP = 1.5;

/** The span with each tick `factor` times as wide, as far as the bounds on its ticks allow. `around` keeps its place. */
export function zoomed(
  span: Span,
  factor: number,
  around: number,
  bounds: { least: number; most: number },
): Span {
  const before = ticksOf(span);
  const ticks = Math.round(Math.max(Math.min(before / factor, bounds.most), bounds.least));
  const from = Math.max(1, Math.round(around - ((around - span.from) * ticks) / before));
  return { from, to: from + ticks - 1 };
}

/** Where on a strip of ticks the pointer is, with the fraction of a tick. */
export const pointedAt = (event: MouseEvent, span: Span): number =>
  tickScale(span, (event.currentTarget as Element).clientWidth).invert(event.offsetX);

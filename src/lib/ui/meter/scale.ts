import type { Span } from '$lib/lab/meter';
import { scaleLinear, type ScaleLinear } from 'd3-scale';

/** From a tick to the left edge of its cell, in pixels. The cell ends where the next tick's begins. */
export type TickScale = ScaleLinear<number, number>;

export const tickScale = ({ from, to }: Span, width: number): TickScale =>
  scaleLinear([from, to + 1], [0, width]);

export const cellWidth = (x: TickScale): number => x(1) - x(0);

export const middleOf = (x: TickScale, tick: number): number => x(tick + 0.5);

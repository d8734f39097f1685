import type { Rect } from '$lib/game/scene';

/** Which sides a drag holds: -1 for the left or top, 1 for the right or bottom. Holding none moves the whole. */
export type Grip = readonly [x: number, y: number];

export const WHOLE: Grip = [0, 0];
export const FAR_CORNER: Grip = [1, 1];

export const GRIPS: Grip[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].flatMap((x) => (x || y ? [[x, y] as const] : [])),
);

export const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** A side that is dragged past the other one takes its place. */
function stretched(start: number, size: number, side: number, by: number): [start: number, size: number] {
  const [from, length] = side < 0 ? [start + by, size - by] : [start, size + side * by];
  return length < 0 ? [from + length, -length] : [from, length];
}

export function dragged(rect: Rect, [sideX, sideY]: Grip, dx: number, dy: number): Rect {
  if (!sideX && !sideY) return { ...rect, x: rect.x + dx, y: rect.y + dy };
  const [x, w] = stretched(rect.x, rect.w, sideX, dx);
  const [y, h] = stretched(rect.y, rect.h, sideY, dy);
  return { x, y, w, h };
}

/** Where the pivot is on screen, and how many screen pixels one of the game's takes. */
export interface View {
  x: number;
  y: number;
  scale: number;
}

/** Centres `bounds`, which is measured from the pivot. */
export function viewOf(bounds: Rect, width: number, height: number, zoom: number): View {
  const scale = Math.min(width / bounds.w, height / bounds.h) * zoom;
  return {
    x: Math.round(width / 2 - (bounds.x + bounds.w / 2) * scale),
    y: Math.round(height / 2 - (bounds.y + bounds.h / 2) * scale),
    scale,
  };
}

import type { Rect } from '../../game/scene';
import type { Pixels } from '../../library/pixels';
import type { Vec } from '../puppet/vector';

/** Solid pixels side by side, from `left` up to but not including `right`. */
export interface Run {
  y: number;
  left: number;
  right: number;
}

/** A frame's solid pixels, row by row from the top. It is small, so a whole character's can be held at once. */
export type Silhouette = readonly Run[];

/**
 * Measured from `origin`, by default the pivot. Solid is more than half as opaque as the frame gets, which leaves out
 * soft shadows and glows. A lone speck is not solid.
 */
export function silhouetteOf(pixels: Pixels, origin: Vec = [pixels.width >> 1, pixels.height]): Silhouette {
  const { width, height, data } = pixels;
  let strongest = 0;
  for (let at = 3; at < data.length && strongest < 255; at += 4) strongest = Math.max(strongest, data[at]);
  const isSolid = (x: number, y: number): boolean => 2 * data[4 * (y * width + x) + 3] > strongest;

  const runs: Run[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isSolid(x, y)) continue;
      const left = x;
      while (x < width && isSolid(x, y)) x++;
      const isSpeck = x === left + 1 && !isSolid(left, y - 1) && !isSolid(left, y + 1);
      if (!isSpeck) runs.push({ y: y - origin[1], left: left - origin[0], right: x - origin[0] });
    }
  }
  return runs;
}

export const measuredFrom = (shape: Silhouette, [x, y]: Vec): Silhouette =>
  shape.map((run) => ({ y: run.y - y, left: run.left - x, right: run.right - x }));

export const areaOf = (shape: Silhouette): number =>
  shape.reduce((sum, { left, right }) => sum + right - left, 0);

export function boundsOf(shape: Silhouette): Rect {
  if (shape.length === 0) return { x: 0, y: 0, w: 0, h: 0 };
  const x = shape.reduce((least, { left }) => Math.min(least, left), Infinity);
  const end = shape.reduce((most, { right }) => Math.max(most, right), -Infinity);
  return { x, y: shape[0].y, w: end - x, h: shape[shape.length - 1].y + 1 - shape[0].y };
}

export const partWithin = (shape: Silhouette, { x, y, w, h }: Rect): Silhouette =>
  shape
    .filter((run) => run.y >= y && run.y < y + h && run.right > x && run.left < x + w)
    .map((run) => ({ y: run.y, left: Math.max(run.left, x), right: Math.min(run.right, x + w) }));

export function centreOf(shape: Silhouette): Vec {
  const mean = (value: (run: Run) => number): number =>
    shape.reduce((sum, run) => sum + value(run) * (run.right - run.left), 0) / Math.max(1, areaOf(shape));
  return [mean(({ left, right }) => (left + right) / 2), mean(({ y }) => y)];
}

/** A blank frame is a blink of the art and not of the body, so the frame before it stands in. */
export function withoutBlinks(shapes: readonly Silhouette[]): Silhouette[] {
  let last = shapes.find((shape) => shape.length > 0) ?? [];
  return shapes.map((shape) => (last = shape.length > 0 ? shape : last));
}

import type { MoveFile } from '../../foitin/files/schema';
import type { Rect } from '../../game/scene';

/* A move's pictures are spread evenly over its ticks, and its boxes are written by tick. */

/** First and last tick, both included. */
export type Span = [first: number, last: number];

export type Boxes = NonNullable<MoveFile['hitboxes']>[string];

export const frameOn = (tick: number, count: number, total: number): number =>
  Math.floor(((tick - 1) * count) / total);

/** Runs backward for a picture that no tick shows, as when there are more pictures than ticks. */
export const ticksOf = (frame: number, count: number, total: number): Span => [
  Math.ceil((frame * total) / count) + 1,
  Math.ceil(((frame + 1) * total) / count),
];

export const asWritten = (rects: readonly Rect[]): Boxes => rects.map(({ x, y, w, h }) => [x, y, w, h]);

/** Each frame's boxes under the ticks that show it. Neighbours that agree share a range. */
export function byTicks(frames: readonly Boxes[], total: number): Record<string, Boxes> {
  const runs: { span: Span; boxes: Boxes }[] = [];
  frames.forEach((boxes, index) => {
    const span = ticksOf(index, frames.length, total);
    if (span[0] > span[1]) return;
    const run = runs.at(-1);
    if (run && String(run.boxes) === String(boxes)) run.span[1] = span[1];
    else runs.push({ span, boxes });
  });
  const filled = runs.filter(({ boxes }) => boxes.length > 0);
  return Object.fromEntries(filled.map(({ span, boxes }) => [span.join('-'), boxes]));
}

/** The last frame's boxes are the default. */
export function hurtboxesByTicks(
  frames: readonly Boxes[],
  total: number,
): NonNullable<MoveFile['hurtboxes']> {
  if (frames.length === 1) return { default: frames[0] };
  return { default: frames.at(-1), frames: byTicks([...frames.slice(0, -1), []], total) };
}

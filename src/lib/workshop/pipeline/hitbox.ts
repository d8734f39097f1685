import type { MoveFile } from '../../foitin/files/schema';
import type { Rect } from '../../game/scene';
import { asWritten, byTicks, frameOn, ticksOf, type Boxes, type Span } from '../fighter/ticks';
import { boundsOf, partWithin, withoutBlinks, type Silhouette } from './silhouette';

/* A blow is whatever sticks out past `rest`, the bounds of the fighter standing still. Lengths are shares of its height. */

/** How much of the limb, back from its tip, says how high the blow is. */
const TIP = 0.14;
/** The box leads the art, so that it lands before the limb's own hurtbox is in danger. */
const LEAD = 0.02;
/** It comes back to here, so that nobody stands too close to be hit. */
const NEAREST = 0.12;
/** A rising blow comes down to here, so that it also hits someone who stands in front. */
const SHOULDER = 0.75;

/** Frames that reach this share of the farthest are at full stretch too. */
const FULL_STRETCH = 0.85;
const EARLIEST_TICK = 4;
const MOST_ACTIVE_TICKS = 6;

function reachOf(shape: Silhouette, rest: Rect): { forward: number; up: number } {
  if (shape.length === 0) return { forward: -Infinity, up: -Infinity };
  const { x, y, w } = boundsOf(shape);
  return { forward: x + w - (rest.x + rest.w), up: rest.y - y };
}

/** The box around the part of one frame that strikes. */
function suggestHitbox(shape: Silhouette, rest: Rect): Rect[] {
  if (shape.length === 0) return [];
  const bounds = boundsOf(shape);
  const front = bounds.x + bounds.w;
  const [tip, lead, nearest] = [TIP, LEAD, NEAREST].map((share) => Math.ceil(share * rest.h));
  const { forward, up } = reachOf(shape, rest);
  const isRising = up > Math.max(forward, tip);
  const depth = forward > 0 ? Math.min(tip, forward) : tip;
  const part = boundsOf(partWithin(shape, isRising ? { ...bounds, h: up } : { ...bounds, x: front - depth }));
  const x = Math.min(part.x, nearest);
  const y = part.y - lead;
  const bottom = isRising ? Math.round(SHOULDER * rest.y) : Math.min(0, part.y + part.h + lead);
  return [{ x, y, w: front + lead - x, h: bottom - y }];
}

/** The ticks that show the move at full stretch. */
export function suggestActive(shapes: readonly Silhouette[], rest: Rect, total: number): Span {
  const reaches = shapes.map((shape) => reachOf(shape, rest));
  const rises =
    Math.max(...reaches.map(({ up }) => up)) > Math.max(0, ...reaches.map(({ forward }) => forward));
  const lengths = reaches.map(({ forward, up }) => (rises ? up : forward));
  const [shortest, longest] = [Math.min(...lengths.filter(Number.isFinite)), Math.max(...lengths)];
  const isStretched = (frame: number): boolean =>
    lengths[frame] >= shortest + FULL_STRETCH * (longest - shortest);

  // Where no frame stands out, the blow comes a third of the way in.
  let first = longest > shortest ? lengths.indexOf(longest) : Math.floor(shapes.length / 3);
  let last = first;
  while (longest > shortest && isStretched(first - 1)) first--;
  while (longest > shortest && isStretched(last + 1)) last++;
  const from = Math.min(total, Math.max(EARLIEST_TICK, ticksOf(first, shapes.length, total)[0]));
  const to = Math.min(from + MOST_ACTIVE_TICKS - 1, ticksOf(last, shapes.length, total)[1]);
  return [from, Math.max(from, to)];
}

/** A box for each tick of the spans, from the frame that the tick shows. */
export function hitboxesFor(
  shapes: readonly Silhouette[],
  rest: Rect,
  total: number,
  spans: readonly Span[],
): NonNullable<MoveFile['hitboxes']> {
  const shown = withoutBlinks(shapes);
  const ticks = Array.from({ length: total }, (_, index): Boxes => {
    const tick = index + 1;
    if (!spans.some(([first, last]) => tick >= first && tick <= last)) return [];
    return asWritten(suggestHitbox(shown[frameOn(tick, shapes.length, total)], rest));
  });
  return byTicks(ticks, total);
}

import type { Facing } from '../../game/input';
import type { LocalBox } from '../move';

/** A fighter or a projectile. */
export interface Placed {
  x: number;
  y: number;
  facing: Facing;
}

export interface Spot {
  x: number;
  y: number;
}

export const leftOf = (box: LocalBox, { x, facing }: Placed): number =>
  facing === 1 ? x + box.back : x - box.front;

/** The middle of the first overlap between two sets of boxes, if there is one. Boxes that only touch have none. */
export function findOverlap(
  ours: readonly LocalBox[],
  us: Placed,
  theirs: readonly LocalBox[],
  them: Placed,
): Spot | null {
  for (const a of ours) {
    const aLeft = leftOf(a, us);
    for (const b of theirs) {
      const bLeft = leftOf(b, them);
      const left = Math.max(aLeft, bLeft);
      const right = Math.min(aLeft + a.front - a.back, bLeft + b.front - b.back);
      if (left >= right) continue;
      const top = Math.max(us.y + a.top, them.y + b.top);
      const bottom = Math.min(us.y + a.bottom, them.y + b.bottom);
      if (top < bottom) return { x: (left + right) / 2, y: (top + bottom) / 2 };
    }
  }
  return null;
}

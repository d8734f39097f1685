import type { Rect } from '../../../game/scene';
import type { Vec } from '../../puppet/vector';
import type { Size } from '../../studio';
import { boundsOf, measuredFrom, partWithin, type Silhouette } from '../silhouette';
import type { Footwork } from './roles';
import { slideOnto } from './slide';

/*
 * Frames from a camera that stood still share one pivot, since any movement between them is meant. Frames that were
 * trimmed or placed by hand have lost theirs, and each is slid to where it best covers the one before and the idle pose.
 * Centring them would not do: the body would jump back whenever an arm came out.
 */

/** A frame as it was rendered, measured from its top left corner. */
export interface Render extends Size {
  path: string;
  shape: Silhouette;
}

/** Shares of the fighter's height: how much of it is feet, and how far they may be off and count as in place. */
const FEET = 0.12;
const SLACK = 0.04;

/** A trimmed frame may keep this many pixels of soft edge. */
const SOFT_EDGE = 2;

const isBlank = ({ shape }: Render): boolean => shape.length === 0;
const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
const floorOf = ({ shape }: Render): number => (shape.at(-1)?.y ?? -1) + 1;
const lowestOf = (renders: readonly Render[]): number => Math.max(...renders.map(floorOf));

function isTrimmed({ shape, width, height }: Render): boolean {
  const { w, h } = boundsOf(shape);
  return Math.max(width - w, height - h) <= 2 * SOFT_EDGE;
}

const shareCanvas = (renders: readonly Render[]): boolean =>
  renders.every((render) => isSameSize(render, renders[0])) && !renders.every(isTrimmed);

function betweenFeet({ shape }: Render): number {
  const bounds = boundsOf(shape);
  const h = Math.ceil(FEET * bounds.h);
  const feet = boundsOf(partWithin(shape, { ...bounds, y: bounds.y + bounds.h - h, h }));
  return Math.floor(feet.x + feet.w / 2);
}

const pivotOver = (render: Render, floor: number, guides: Silhouette[], footwork: Footwork): number =>
  slideOnto(measuredFrom(render.shape, [0, floor]), guides, footwork === 'planted') ?? betweenFeet(render);

/** The idle clip, which the others are lined up with. */
export class Footing {
  /** The first frame, measured from its pivot. */
  readonly rest: Silhouette;
  readonly bounds: Rect;
  /** Whether the frames can be trusted to come from a camera that stood still. */
  readonly #isFixed: boolean;
  readonly #idle: readonly Render[];
  readonly #pivot: Vec;
  readonly #slack: number;

  /** `idle` has a frame that is not blank. */
  constructor(idle: readonly Render[], realign: boolean) {
    const shown = idle.filter((render) => !isBlank(render));
    const [first] = shown;
    const slack = SLACK * boundsOf(first.shape).h;
    const [feet, centre] = [betweenFeet(first), first.width >> 1];
    const standsStill = (render: Render): boolean =>
      Math.abs(betweenFeet(render) - feet) <= slack && Math.abs(floorOf(render) - floorOf(first)) <= slack;
    this.#isFixed = !realign && !(shareCanvas(shown) && !shown.every(standsStill));
    const hasCamera = this.#isFixed && shareCanvas(idle);
    // A stance is seldom even, so feet near the middle of the canvas were meant to be around it.
    const x = hasCamera && Math.abs(feet - centre) <= slack ? centre : feet;
    this.#pivot = [x, hasCamera ? lowestOf(idle) : floorOf(first)];
    this.#idle = idle;
    this.#slack = slack;
    this.rest = measuredFrom(first.shape, this.#pivot);
    this.bounds = boundsOf(this.rest);
  }

  pivotsOf(renders: readonly Render[], footwork: Footwork): Vec[] {
    if (!this.#isFixed || !shareCanvas(renders)) return this.#pivotsByOutline(renders, footwork);
    const pivot = this.#sharedPivot(renders, footwork);
    return renders.map(() => pivot);
  }

  /** For the same pose in another look. */
  pivotLike(render: Render, base: Render, pivot: Vec): Vec {
    if (isBlank(render) || isBlank(base) || (this.#isFixed && isSameSize(render, base))) return pivot;
    const floor = floorOf(render) + pivot[1] - floorOf(base);
    return [pivotOver(render, floor, [measuredFrom(base.shape, pivot)], 'planted'), floor];
  }

  /** Nothing can show below the pivot, so a clip that dips under the floor is lifted whole. */
  #sharedPivot(renders: readonly Render[], footwork: Footwork): Vec {
    const [x, floor] = this.#pivot;
    const lowest = lowestOf(renders);
    const isOnFloor = footwork === 'airborne' || Math.abs(lowest - floor) <= this.#slack;
    if (isOnFloor && shareCanvas(this.#idle) && isSameSize(renders[0], this.#idle[0])) {
      return [x, Math.max(floor, lowest)];
    }
    // A clip starts or ends on its most upright frame.
    const shown = renders.filter((render) => !isBlank(render));
    if (shown.length === 0) return this.#pivot;
    const unlike = ({ shape }: Render): number => Math.abs(boundsOf(shape).h - this.bounds.h);
    const [first, last] = [shown[0], shown[shown.length - 1]];
    const upright = unlike(last) + this.#slack < unlike(first) ? last : first;
    return [pivotOver(upright, floorOf(upright), [this.rest], footwork), lowest];
  }

  #pivotsByOutline(renders: readonly Render[], footwork: Footwork): Vec[] {
    let before = this.rest;
    return renders.map((render) => {
      const floor = floorOf(render);
      const pivot: Vec = [pivotOver(render, floor, [this.rest, before], footwork), floor];
      if (!isBlank(render)) before = measuredFrom(render.shape, pivot);
      return pivot;
    });
  }
}

import type { Rect } from '../../../game/scene';
import type { Vec } from '../../puppet/vector';
import type { Size } from '../../studio';
import { boundsOf, measuredFrom, partWithin, type Run, type Silhouette } from '../silhouette';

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

const SAMPLED_ROWS = 64;
const RUNS_IN_ROW = 8;
/** Feet stay planted while the rest of a body lunges, so they count this many times over. */
const FEET_WEIGHT = 3;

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

/** The longest runs of every `step`th row up from the floor. */
function sampled(shape: Silhouette, step: number): Map<number, Run[]> {
  const rows = new Map<number, Run[]>();
  for (const run of shape) {
    if ((run.y + 1) % step !== 0) continue;
    if (!rows.has(run.y)) rows.set(run.y, []);
    rows.get(run.y)!.push(run);
  }
  for (const runs of rows.values())
    runs.sort((a, b) => b.right - b.left - (a.right - a.left)).splice(RUNS_IN_ROW);
  return rows;
}

/** The pivot's x that lays a frame best over the guides, which are measured from their own pivots. */
function slideOnto(render: Render, floor: number, guides: readonly Silhouette[]): number {
  const { h } = boundsOf(guides[0]);
  const step = Math.ceil(h / SAMPLED_ROWS);
  const own = sampled(measuredFrom(render.shape, [0, floor]), step);
  const overlaps = new Map<number, number>();
  for (const [y, runs] of guides.flatMap((guide) => [...sampled(guide, step)])) {
    const weight = -y <= FEET * h ? FEET_WEIGHT : 1;
    for (const [a, b] of runs.flatMap((run) => (own.get(y) ?? []).map((other) => [other, run]))) {
      for (let x = a.left - b.right + 1; x < a.right - b.left; x++) {
        const overlap = Math.min(a.right - x, b.right) - Math.max(a.left - x, b.left);
        overlaps.set(x, (overlaps.get(x) ?? 0) + weight * overlap);
      }
    }
  }
  if (overlaps.size === 0) return betweenFeet(render);
  const most = Math.max(...overlaps.values());
  const best = [...overlaps.keys()].filter((x) => overlaps.get(x) === most).sort((a, b) => a - b);
  return best[best.length >> 1];
}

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

  pivotsOf(renders: readonly Render[], isAirborne: boolean): Vec[] {
    if (!this.#isFixed || !shareCanvas(renders)) return this.#pivotsByOutline(renders);
    const pivot = this.#sharedPivot(renders, isAirborne);
    return renders.map(() => pivot);
  }

  /** For the same pose in another look. */
  pivotLike(render: Render, base: Render, pivot: Vec): Vec {
    if (isBlank(render) || isBlank(base) || (this.#isFixed && isSameSize(render, base))) return pivot;
    const floor = floorOf(render) + pivot[1] - floorOf(base);
    return [slideOnto(render, floor, [measuredFrom(base.shape, pivot)]), floor];
  }

  /** Nothing can show below the pivot, so a clip that dips under the floor is lifted whole. */
  #sharedPivot(renders: readonly Render[], isAirborne: boolean): Vec {
    const [x, floor] = this.#pivot;
    const lowest = lowestOf(renders);
    const isOnFloor = isAirborne || Math.abs(lowest - floor) <= this.#slack;
    if (isOnFloor && shareCanvas(this.#idle) && isSameSize(renders[0], this.#idle[0])) {
      return [x, Math.max(floor, lowest)];
    }
    // A clip starts or ends on its most upright frame.
    const shown = renders.filter((render) => !isBlank(render));
    if (shown.length === 0) return this.#pivot;
    const unlike = ({ shape }: Render): number => Math.abs(boundsOf(shape).h - this.bounds.h);
    const [first, last] = [shown[0], shown[shown.length - 1]];
    const upright = unlike(last) + this.#slack < unlike(first) ? last : first;
    return [slideOnto(upright, floorOf(upright), [this.rest]), lowest];
  }

  #pivotsByOutline(renders: readonly Render[]): Vec[] {
    let before = this.rest;
    return renders.map((render) => {
      const floor = floorOf(render);
      const pivot: Vec = [slideOnto(render, floor, [this.rest, before]), floor];
      if (!isBlank(render)) before = measuredFrom(render.shape, pivot);
      return pivot;
    });
  }
}

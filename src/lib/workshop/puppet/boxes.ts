import type { Rect } from '../../game/scene';
import type { Figure, Joint, Side } from './skeleton';
import type { Limb, Strike } from './strikes/strike';
import { add, between, rotate, subtract, type Vec } from './vector';

/** Whole pixels from the pivot, and never below the floor. */
export function boxAround(points: readonly Vec[], margin: number): Rect {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.round(Math.min(...xs) - margin), Math.round(Math.min(...ys) - margin)];
  const [right, bottom] = [Math.round(Math.max(...xs) + margin), Math.round(Math.max(...ys) + margin)];
  return { x, y, w: right - x, h: Math.min(0, bottom) - y };
}

/** A limb's joints from the trunk outward, ending with the one that strikes. */
export function jointsAlong({ joints }: Figure, limb: Limb): Vec[] {
  if (limb === 'chest') return [joints.hip, joints.hip, joints.chest];
  const side: Side = limb.startsWith('near') ? 'near' : 'far';
  const isArm = /Hand|Elbow/.test(limb);
  const chain: Joint[] = isArm ? [`${side}Shoulder`, `${side}Elbow`] : [`${side}Hip`, `${side}Knee`];
  const [root, middle] = chain.map((joint) => joints[joint]);
  return [root, limb === chain[1] ? between(root, middle, 0.5) : middle, joints[limb]];
}

/** Head, torso and legs, and then the limb that is stretched out, if there is one. */
export function hurtboxesOf(figure: Figure, extended?: Limb): Rect[] {
  const { joints, build } = figure;
  const { head, torso } = figure.bones.near;
  const legs = (['near', 'far'] as const)
    .filter((side) => extended !== `${side}Foot`)
    .flatMap((side) => [joints[`${side}Knee`], joints[`${side}Ankle`]]);
  const trunk: Vec[] = [torso([-30, 88]), torso([34, 88]), torso([-22, 8]), torso([22, 8])];
  const boxes = [
    boxAround([head([0, 0])], 27 * build.head * build.scale),
    boxAround(trunk, 8 * build.scale),
    boxAround([joints.hip, ...legs], 16 * build.feet * build.scale),
  ];
  if (extended === undefined || extended === 'chest') return boxes;
  return [...boxes, boxAround(jointsAlong(figure, extended), 12 * build.scale)];
}

/** A blow reaches back at least to here, so that nobody stands too close to be hit. */
const NEAREST_HIT = 36;

/** The outer part of the limb, a little past the art so that it leads the limb's own hurtbox. */
function limbBox(figure: Figure, limb: Limb): Rect {
  const { scale, hands, chestWidth } = figure.build;
  const margin = limb === 'chest' ? 36 * chestWidth : 21 * Math.max(1, hands * 0.85);
  const box = boxAround(jointsAlong(figure, limb).slice(1), margin * scale);
  const x = Math.min(box.x, Math.round(NEAREST_HIT * scale));
  return { ...box, x, w: box.x + box.w - x };
}

/** A swing this wide also hits where the limb was at these shares of its smear. */
const WIDE_SWING = { degrees: 80, shares: [0.3, 0.55, 0.8] };

export function hitboxesOf(figure: Figure, { limb, arc, energy }: Strike): Rect[] {
  const { scale } = figure.build;
  const [root, middle, tip] = jointsAlong(figure, limb);
  const boxes = [limbBox(figure, limb)];
  if (Math.abs(arc) >= WIDE_SWING.degrees) {
    const swept = (joint: Vec): Vec[] =>
      WIDE_SWING.shares.map((share) => add(root, rotate(subtract(joint, root), -arc * share)));
    const smear = [middle, tip].flatMap(swept);
    boxes.push(boxAround(smear, 20 * scale));
  }
  if (energy !== undefined) boxes.push(boxAround([tip], 0.9 * energy * scale));
  return boxes;
}

import type { Build } from './build';
import type { Pose } from './pose';
import {
  add,
  angleOf,
  between,
  clamp,
  lengthOf,
  mix,
  polar,
  rotate,
  subtract,
  times,
  turnBetween,
  type Vec,
} from './vector';

export type Side = 'near' | 'far';

/** Takes a point drawn on a bone to pixels from the pivot, +x forward and +y down. */
export type Bone = (point: Vec) => Vec;

/**
 * On `upperArm`, `forearm`, `thigh` and `shin`, x runs from 0 at one joint to 100 at the next, and +y is the biceps
 * or kneecap side. `hand` starts at the wrist and `foot` at the ankle, with x toward the tips.
 */
export type LimbBone = 'upperArm' | 'forearm' | 'hand' | 'thigh' | 'shin' | 'foot';

/**
 * On `torso`, y runs from 0 at the hip to 100 at the neck. `head` starts at its centre, +y up. The tails flutter
 * in the wind, with x from 0 at the root to 100 at the tip.
 */
export type TrunkBone = 'torso' | 'head' | 'headTail' | 'neckTail' | 'waistTail';

export type Joint =
  | 'hip'
  | 'chest'
  | 'neck'
  | 'head'
  | `${Side}${'Shoulder' | 'Elbow' | 'Wrist' | 'Hand' | 'Hip' | 'Knee' | 'Ankle' | 'Foot'}`;

/** A build in a pose: where everything is. */
export interface Figure {
  build: Build;
  pose: Pose;
  bones: Record<Side, Record<LimbBone | TrunkBone, Bone>>;
  /** Pixels from the pivot, +y down. `Hand` is the middle of the fist and `Foot` the ball of the foot. */
  joints: Record<Joint, Vec>;
}

/** The athletic build, in pixels. */
const SIZE = { torso: 96, upperArm: 52, forearm: 48, thigh: 74, shin: 72, ankle: 16, head: 1.12, tail: 100 };
const SHOULDER_HEIGHT = 85;
const SHOULDER_SPREAD = 22;
const HIP_SPREAD = 8;
const CHEST_HALF_WIDTH = 34;
/** How far a foot rises before it hangs from the shin, and how far its toes then drop. */
const FOOT_LIFT = 30;
const FOOT_DROOP = 28;

/** The middle joint and the end of a two-bone limb that reaches for a target. */
function reach(root: Vec, target: Vec, upper: number, lower: number, bend: number): [Vec, Vec] {
  const heading = angleOf(subtract(target, root));
  const span = clamp(lengthOf(subtract(target, root)), Math.abs(upper - lower) + 1, upper + lower);
  const along = (span * span + upper * upper - lower * lower) / (2 * span);
  const aside = Math.sqrt(Math.max(0, upper * upper - along * along)) * bend;
  return [add(root, rotate([along, aside], heading)), add(root, polar(heading, span))];
}

function longBone(from: Vec, to: Vec, width: number): Bone {
  const across = angleOf(subtract(to, from)) + 90;
  return ([x, y]) => add(between(from, to, x / 100), polar(across, y * width));
}

function rigidBone(origin: Vec, angle: number, size: number): Bone {
  return (point) => add(origin, rotate(times(point, size), angle));
}

/** Bends along the spine, and slides what is drawn on the chest sideways as the shoulders turn. */
function torsoBone(build: Build, pose: Pose): Bone {
  const hip = times(pose.hip, build.legs);
  return ([x, y]) => {
    const height = clamp(y / 100, 0, 1);
    const width = mix(build.waistWidth, build.chestWidth, clamp((y - 20) / 50, 0, 1));
    const slide = pose.twist * 16 * height * Math.max(0, 1 - (x / CHEST_HALF_WIDTH) ** 2);
    const spine = polar(90 - pose.lean - (pose.curl * height) / 2, (y / 100) * SIZE.torso * build.torso);
    return add(add(hip, spine), polar(-pose.lean - pose.curl * height, (x + slide) * width));
  };
}

function tailBone(root: Vec, pose: Pose, size: number, lag: number): Bone {
  return ([x, y]) => {
    const along = x / 100;
    const heading =
      270 - pose.wind * 90 + (1 - Math.min(1, Math.abs(pose.wind))) * (along - 0.7) * 40 - pose.spin;
    const wave = Math.sin((along * 1.1 - pose.ripple - lag) * 2 * Math.PI) * 7 * along;
    return add(root, rotate(times([along * SIZE.tail, wave - y], size), heading));
  };
}

function trunkBones(build: Build, pose: Pose): Record<TrunkBone, Bone> {
  const torso = torsoBone(build, pose);
  const headSize = SIZE.head * build.head;
  const neckTop = add(torso([0, 100]), polar(90 - pose.lean - pose.curl, 6));
  const head = rigidBone(add(neckTop, rotate(times([5, 19], headSize), -pose.nod)), -pose.nod, headSize);
  return {
    torso,
    head,
    headTail: tailBone(head([-19, 16]), pose, build.torso, 0),
    neckTail: tailBone(torso([-15, 101]), pose, build.torso, 0.2),
    waistTail: tailBone(torso([-14, 16]), { ...pose, wind: pose.wind * 0.62 }, build.legs, 0.45),
  };
}

function limbBones(build: Build, pose: Pose, torso: Bone, side: Side): Record<LimbBone, Bone> {
  const outward = side === 'near' ? -1 : 1;
  const shoulder = torso([outward * SHOULDER_SPREAD * (1 - 1.5 * pose.twist), SHOULDER_HEIGHT]);
  const [upperArm, forearm] = [SIZE.upperArm * build.arms, SIZE.forearm * build.arms];
  const hand = add(shoulder, times(pose[`${side}Hand`], (upperArm + forearm) / 100));
  const [elbow, wrist] = reach(shoulder, hand, upperArm, forearm, -pose[`${side}Elbow`]);

  const hip = torso([outward * HIP_SPREAD * (1 - pose.twist), 0]);
  const foot = pose[`${side}Foot`];
  const target = add(times(foot, build.legs), [0, SIZE.ankle * build.feet]);
  const [knee, ankle] = reach(
    hip,
    target,
    SIZE.thigh * build.legs,
    SIZE.shin * build.legs,
    pose[`${side}Knee`],
  );
  const hanging = turnBetween(0, angleOf(subtract(ankle, knee)) + 90 - FOOT_DROOP);
  const footAngle = hanging * clamp(foot[1] / FOOT_LIFT, 0, 1) + pose[`${side}Toes`];

  return {
    upperArm: longBone(shoulder, elbow, build.armWidth),
    forearm: longBone(elbow, wrist, build.armWidth),
    hand: rigidBone(wrist, angleOf(subtract(wrist, elbow)) + pose[`${side}Wrist`], build.hands),
    thigh: longBone(hip, knee, build.legWidth),
    shin: longBone(knee, ankle, build.legWidth),
    foot: rigidBone(ankle, footAngle, build.feet),
  };
}

type Bones = Figure['bones']['near'];

/** The places that can touch the floor first. */
// prettier-ignore
const EXTREMES: [keyof Bones, Vec][] = [
  ['foot', [-11, -16]], ['foot', [33, -16]], ['shin', [0, 14]], ['shin', [35, -17]], ['hand', [26, 0]],
  ['torso', [-27, 0]], ['torso', [27, 0]], ['torso', [-35, 78]], ['torso', [35, 78]],
  ['head', [-24, 5]], ['head', [23, 0]], ['head', [0, 28]],
];

function jointsOf({ near, far }: Figure['bones']): Figure['joints'] {
  const limbs = Object.entries({ near, far }).flatMap(([side, bones]) => [
    [`${side}Shoulder`, bones.upperArm([0, 0])],
    [`${side}Elbow`, bones.forearm([0, 0])],
    [`${side}Wrist`, bones.hand([0, 0])],
    [`${side}Hand`, bones.hand([14, 0])],
    [`${side}Hip`, bones.thigh([0, 0])],
    [`${side}Knee`, bones.shin([0, 0])],
    [`${side}Ankle`, bones.foot([0, 0])],
    [`${side}Foot`, bones.foot([18, -8])],
  ]);
  return {
    hip: near.torso([0, 0]),
    chest: near.torso([0, 70]),
    neck: near.torso([0, 100]),
    head: near.head([0, 0]),
    ...Object.fromEntries(limbs),
  };
}

export function rig(build: Build, pose: Pose): Figure {
  const trunk = trunkBones(build, pose);
  const near = { ...trunk, ...limbBones(build, pose, trunk.torso, 'near') };
  const far = { ...trunk, ...limbBones(build, pose, trunk.torso, 'far') };

  const hip = trunk.torso([0, 0]);
  const spun = (point: Vec): Vec => add(hip, rotate(subtract(point, hip), pose.spin));
  const heights = [near, far].flatMap((bones) =>
    EXTREMES.map(([bone, point]) => spun(bones[bone](point))[1]),
  );
  const lift = Math.max(0, -Math.min(...heights));

  const onCanvas = (bone: Bone): Bone => {
    return (point) => {
      const [x, y] = spun(bone(point));
      // Cloth and hair spread along the floor instead of going through it.
      return times([x, -Math.max(2, y + lift)], build.scale);
    };
  };
  const place = (bones: Bones): Bones =>
    Object.fromEntries(Object.entries(bones).map(([name, bone]) => [name, onCanvas(bone)])) as Bones;

  const bones = { near: place(near), far: place(far) };
  return { build, pose, bones, joints: jointsOf(bones) };
}

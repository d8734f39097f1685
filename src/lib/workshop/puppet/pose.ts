import { between, mix, swing, type Vec } from './vector';

export type Expression = 'calm' | 'shout' | 'hurt';
export type Grip = 'fist' | 'open';

/**
 * A body facing right, with +y up and angles in degrees. The near limbs are on the viewer's side, and in a stance
 * they are the rear ones. Hands and feet are targets: elbows and knees follow, and a target out of reach
 * straightens the limb toward it.
 */
export interface Pose {
  /** From the pivot, in the athletic build's pixels. A body that would sink into the floor rests on it. */
  hip: Vec;
  /** Forward tilt of the lower back, the chest's further tilt, and the head's tilt from upright. */
  lean: number;
  curl: number;
  nod: number;
  /** 0 has the far shoulder leading and 1 the near one. */
  twist: number;
  /** Turns the finished body about its hip. Positive falls backward. */
  spin: number;

  /** From the arm's own shoulder, in percent of the arm's length. */
  nearHand: Vec;
  farHand: Vec;
  /** 1 bends the usual way and -1 the other. In between, the joint points at the viewer. */
  nearElbow: number;
  farElbow: number;
  nearWrist: number;
  farWrist: number;
  nearGrip: Grip;
  farGrip: Grip;

  /** From the pivot, like the hip. A foot lies flat at height 0, and follows the shin once lifted. */
  nearFoot: Vec;
  farFoot: Vec;
  nearKnee: number;
  farKnee: number;
  /** Positive pulls the toes up. */
  nearToes: number;
  farToes: number;

  face: Expression;
  /** Hair and cloth hang at 0, stream straight back at 1, rise above that and swing forward below 0. */
  wind: number;
  /** Where their wave has got to, in cycles. */
  ripple: number;
}

export const STANCE: Pose = {
  hip: [-4, 143],
  lean: 5,
  curl: 8,
  nod: 3,
  twist: 0.1,
  spin: 0,
  nearHand: [40, -26],
  farHand: [52, 2],
  nearElbow: 1,
  farElbow: 1,
  nearWrist: 0,
  farWrist: 0,
  nearGrip: 'fist',
  farGrip: 'fist',
  nearFoot: [-62, 0],
  farFoot: [46, 0],
  nearKnee: 1,
  farKnee: 1,
  nearToes: 0,
  farToes: 0,
  face: 'calm',
  wind: 0.45,
  ripple: 0,
};

/** Hands travel in arcs about the shoulder, and all else in straight lines, so planted feet stay planted. */
function blend(from: Pose, to: Pose, share: number): Pose {
  const fields = Object.entries(from).map(([name, start]) => {
    const end = to[name as keyof Pose];
    if (typeof start === 'string') return [name, share < 0.5 ? start : end];
    if (typeof start === 'number') return [name, mix(start, end as number, share)];
    return [name, (name.endsWith('Hand') ? swing : between)(start, end as Vec, share)];
  });
  return Object.fromEntries(fields) as Pose;
}

/** Key poses in order, each with its time in any unit. */
export type Clip = readonly (readonly [time: number, pose: Pose])[];

const ease = (share: number): number => mix(share, share * share * (3 - 2 * share), 0.6);

/** The eased in-between. Before the first key and after the last, the pose is held. */
export function poseAt(clip: Clip, time: number): Pose {
  const next = clip.findIndex(([at]) => at > time);
  if (next === 0) return clip[0][1];
  if (next < 0) return clip[clip.length - 1][1];
  const [[start, from], [end, to]] = [clip[next - 1], clip[next]];
  return blend(from, to, ease((time - start) / (end - start)));
}

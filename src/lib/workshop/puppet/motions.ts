import { poseAt, type Clip, type Pose } from './pose';
import { POSTURES, type Posture } from './postures';
import { add, polar, times } from './vector';

/** A movement as a pose for each moment from 0 to 1, in the manner of the fighter whose stance it is. */
export type Motion = (stance: Pose, time: number) => Pose;

/** A motion through key postures. */
export const keyed =
  (...keys: [time: number, posture: Posture][]): Motion =>
  (stance, time) => {
    const clip: Clip = keys.map(([at, posture]) => [at, { ...stance, ...posture }]);
    return { ...poseAt(clip, time), ripple: time };
  };

const wave = (time: number): number => polar(360 * time, 1)[0];

/** Rocks on the knees. The hands follow a little late, as weights do. */
const breathing =
  (posture: Posture, depth: number): Motion =>
  (stance, time) => {
    const pose = { ...stance, ...posture };
    return {
      ...pose,
      hip: add(pose.hip, times([-0.3, 1], depth * (wave(time) - 1))),
      curl: pose.curl - 0.5 * depth * wave(time - 0.1),
      nearHand: add(pose.nearHand, [0, depth * wave(time - 0.2)]),
      farHand: add(pose.farHand, [0, 1.4 * depth * wave(time - 0.25)]),
      ripple: time,
    };
  };

const STEP = { length: 22, height: 13 };

/** A fighter's shuffle, in which the feet never cross. `direction` is 1 forward and -1 back. */
const shuffle =
  (direction: number): Motion =>
  (stance, time) => {
    const step = (phase: number, x: number): Pose['hip'] => {
      const [across, up] = polar(360 * phase, 1);
      return [x * 0.78 - direction * across * STEP.length, Math.max(0, up) * STEP.height];
    };
    return {
      ...stance,
      hip: add(stance.hip, [direction * 3, 3 + 3 * wave(time)]),
      lean: stance.lean + direction * 4,
      farHand: add(stance.farHand, [3 * wave(time), 3 * wave(time - 0.25)]),
      nearFoot: step(time + 0.5, stance.nearFoot[0]),
      farFoot: step(time, stance.farFoot[0]),
      wind: stance.wind + direction * 0.22,
      ripple: time,
    };
  };

const { crouch, squat, rise, tuck, descend, launched, lying } = POSTURES;

const falling: Posture = { ...launched, hip: [0, 100], spin: 70 };

export const MOTIONS = {
  idle: breathing({}, 3),
  crouch: breathing(crouch, 1.5),
  walkForward: shuffle(1),
  walkBack: shuffle(-1),
  jump: keyed([0, rise], [0.4, tuck], [0.55, tuck], [0.85, descend]),
  somersault: keyed(
    [0, rise],
    [0.15, tuck],
    [0.72, { ...tuck, spin: -345 }],
    [0.88, { ...descend, spin: -360 }],
  ),
  squat: keyed([0, squat]),
  dashForward: keyed([0, POSTURES.lunge], [0.35, POSTURES.lunge], [0.7, squat], [1, {}]),
  dashBack: keyed([0, POSTURES.hopBack], [0.35, POSTURES.hopBack], [0.7, squat], [1, {}]),
  block: keyed([0, POSTURES.block]),
  crouchBlock: keyed([0, POSTURES.crouchBlock]),
  hit: keyed([0, POSTURES.reel], [1.1, { face: 'hurt' }]),
  crouchHit: keyed([0, POSTURES.crouchReel], [1.1, { ...crouch, face: 'hurt' }]),
  tumble: keyed([0, launched], [0.7, falling]),
  knockdown: keyed([0, falling], [0.2, POSTURES.crash], [0.7, lying]),
  getUp: keyed([0, POSTURES.sitting], [0.4, POSTURES.kneeling], [0.75, squat], [1, {}]),
} satisfies Record<string, Motion>;

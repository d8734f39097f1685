import { ItrKind, Next } from '../../lib/lf2/model/names';
import { POSTURES, type Posture } from '../../lib/workshop/puppet/postures';
import { posesOf, STRIKES } from '../../lib/workshop/puppet/strikes';
import type { Strike } from '../../lib/workshop/puppet/strikes/strike';
import { swing, type Actor, type Blow, type Run, type Step } from './actor';
import { State } from './model';
import { CARRY } from './movement';

/** A bare-handed attack. `waits` are those of its wind-up, impact and follow-through. */
export interface Normal {
  name: string;
  strike: Strike;
  waits: [number, number, number];
  blow: Blow;
  /** Forward speed until the blow is over. */
  dvx?: number;
}

const NORMAL_FRAMES = { punch: 60, secondPunch: 65, finisher: 70, jumping: 80, running: 85, dashing: 90 };

export type Normals = Record<keyof typeof NORMAL_FRAMES, Normal>;

export function normalRuns(actor: Actor, normals: Normals): Run[] {
  return Object.entries(NORMAL_FRAMES).map(([role, first]): Run => {
    const { name, strike, waits, blow, dvx } = normals[role as keyof Normals];
    const picksUp = role === 'punch' || role === 'secondPunch';
    const touch: Step['touch'] = picksUp ? { area: 'floor', kind: ItrKind.pickUp, vrest: 1 } : undefined;
    const steps = swing(
      actor,
      strike,
      { wait: waits[0], dvx, touch },
      { wait: waits[1], dvx, blow },
      { wait: waits[2] },
    );
    return [first, name, { state: State.attacking, next: Next.idle }, steps];
  });
}

export const HOLD_FRAME = 120;
const HOLDING: Posture = { hip: [0, 140], lean: 8, twist: 0, farHand: [92, 4], nearHand: [10, -50] };

/** Holding a captive: A hits, and A with a direction throws. */
export function grabRuns({ stance }: Actor): Run[] {
  const hold = { kind: 1, joint: 'farHand', hurtable: 1, vaction: 130 } as const;
  const knee = posesOf(STRIKES.knee, stance);
  const heave = posesOf(STRIKES.hammer, stance);
  return [
    [
      HOLD_FRAME,
      'grab',
      { state: State.catching, next: Next.stay, pose: HOLDING },
      [
        { wait: 3, grip: { ...hold, vaction: 131, decrease: 5 } },
        { wait: 0, grip: { ...hold, decrease: -5, aaction: 122, taction: 232 } },
      ],
    ],
    [
      122,
      'grab_knee',
      { state: State.catching, next: 121 },
      [
        {
          wait: 3,
          pose: { ...HOLDING, hip: [-8, 134], nearFoot: [-80, 20] },
          grip: { ...hold, decrease: 5 },
        },
        {
          wait: 4,
          pose: { ...knee.impact, twist: 0, farHand: [92, -8] },
          sound: 'knock',
          grip: { ...hold, vaction: 132, decrease: 5, injury: 18 },
        },
      ],
    ],
    [
      232,
      'throw',
      { state: State.catching, next: Next.idle },
      [
        {
          wait: 5,
          pose: { ...CARRY, lean: -8 },
          grip: { kind: 1, joint: 'farHand', vaction: 136, dircontrol: 1 },
        },
        {
          wait: 1,
          pose: { ...heave.impact, nearHand: [80, 50] },
          sound: 'swish',
          grip: {
            kind: 1,
            joint: 'nearHand',
            vaction: 181,
            throwvx: 12,
            throwvy: -7,
            throwvz: 3,
            throwinjury: 45,
          },
        },
        { wait: 8, pose: heave.followThrough },
      ],
    ],
  ];
}

const ALOFT: Posture = { hip: [0, 150], nearFoot: [-50, 56], farFoot: [24, 70], wind: 1.2 };

/** `attacking` picks the weapon's strength entry, and `angles` are the weapon's through the four frames. */
function weaponSwing(
  { stance }: Actor,
  strike: Strike,
  attacking: number,
  angles: number[],
  legs: Posture = {},
): Step[] {
  const { windUp, impact, followThrough } = posesOf(strike, stance);
  const steps: Step[] = [
    { wait: 3, pose: windUp },
    { wait: 0, pose: { ...impact, nearHand: [76, angles[1]] }, sound: 'swish' },
    { wait: 1, pose: impact },
    { wait: 4, pose: followThrough },
  ];
  return steps.map((step, index) => ({
    ...step,
    pose: { ...step.pose, ...legs },
    weapon: { angle: angles[index], attacking: index === 1 || index === 2 ? attacking : 0 },
  }));
}

function weaponThrow({ stance }: Actor, dvx: number, dvy: number, legs: Posture = {}): Step[] {
  const { windUp, impact, followThrough } = posesOf(STRIKES.hammer, stance);
  return [
    { wait: 4, pose: { ...windUp, ...legs }, weapon: { angle: 160 } },
    { wait: 1, pose: { ...impact, ...legs }, weapon: { angle: 20, dvx, dvy, dvz: 3 }, sound: 'swish' },
    { wait: 5, pose: { ...followThrough, ...legs } },
  ];
}

const sipping = (tilt: number): Step => ({
  pose: {
    lean: -2,
    curl: -6,
    nod: -14 - tilt,
    twist: 0.9,
    nearHand: [54, 30 + tilt],
    farHand: [0, -70],
    hip: [0, 152],
    nearFoot: [-36, 0],
    farFoot: [30, 0],
  },
  weapon: { angle: -157 },
});

export function weaponRuns(actor: Actor): Run[] {
  const attack = { state: State.attacking, next: Next.idle };
  const plain = { state: State.other, next: Next.idle };
  const downward = [160, 60, 0, -45];
  const upward = [-160, -30, 10, 60];
  const heave = posesOf(STRIKES.doublePalm, actor.stance);
  return [
    [20, 'weapon_swing', attack, weaponSwing(actor, STRIKES.hammer, 1, downward)],
    [25, 'weapon_sweep', attack, weaponSwing(actor, STRIKES.lariat, 1, upward)],
    [30, 'weapon_jump_swing', attack, weaponSwing(actor, STRIKES.hammer, 2, [160, 30, -22, -68], ALOFT)],
    [
      35,
      'weapon_run_swing',
      attack,
      weaponSwing(actor, STRIKES.lariat, 3, upward)
        .slice(0, 3)
        .map((step, index) => ({ ...step, ...(index < 2 ? { dvx: 5 } : { wait: 7 }) })),
    ],
    [40, 'weapon_dash_swing', attack, weaponSwing(actor, STRIKES.hammer, 4, downward, ALOFT)],
    [45, 'weapon_throw', plain, weaponThrow(actor, 18, -4)],
    [
      50,
      'heavy_throw',
      plain,
      [
        {
          wait: 5,
          pose: {
            ...CARRY,
            ...POSTURES.squat,
            lean: -10,
            curl: -8,
            nearHand: CARRY.nearHand,
            farHand: CARRY.farHand,
          },
          weapon: { heavy: true },
        },
        {
          wait: 8,
          pose: { ...heave.impact, nearHand: [80, 50], farHand: [80, 56] },
          weapon: { heavy: true, dvx: 10, dvy: -5, dvz: 2 },
          sound: 'swish',
        },
      ],
    ],
    [52, 'weapon_jump_throw', plain, weaponThrow(actor, 15, 7, ALOFT)],
    [
      55,
      'drink',
      { state: State.drinking, wait: 3, next: 55, hit_d: Next.idle },
      [{ ...sipping(0), sound: 'gulp' }, sipping(4), sipping(8), sipping(4)],
    ],
  ];
}

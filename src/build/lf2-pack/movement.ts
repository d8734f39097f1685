import { ItrKind, Next } from '../../lib/lf2/model/names';
import { MOTIONS } from '../../lib/workshop/puppet/motions';
import { POSTURES, type Posture } from '../../lib/workshop/puppet/postures';
import type { Actor, Run, Step } from './actor';
import { State, type Tags } from './model';

const { block, crouch, descend, hopBack, lunge, rise, squat, tuck, kneeling } = POSTURES;

/** A cycle that the game plays forward and back, from one foot leading (-1) to the other (1). */
function gait(lead: number, stride: number, lift: number): Posture {
  const passing = 1 - Math.abs(lead);
  return {
    hip: [0, 148 + 7 * passing],
    twist: 0.35 - 0.3 * lead,
    nearFoot: [lead * stride - 6, lead < 0 ? lift : 0],
    farFoot: [-lead * stride - 2, lead > 0 ? lift : 22 * passing],
    ripple: lead / 3,
  };
}

const WALK = [-1, -0.35, 0.35, 1];

const walking = (lead: number): Posture => ({
  ...gait(lead, 50, 8),
  lean: 6,
  curl: 4,
  nearHand: [20 - 26 * lead, -62],
  farHand: [30 + 22 * lead, -52],
  wind: 0.6,
});

const PASSING: Posture = {
  ...POSTURES.stride,
  hip: [0, 140],
  twist: 0.35,
  nearHand: [4, -56],
  farHand: [12, -52],
  nearFoot: [-4, 0],
  farFoot: [-30, 62],
  ripple: 0.3,
};

/** The arms go wide, to clear a large head. */
export const CARRY: Posture = {
  ...POSTURES.carry,
  twist: 0,
  nearHand: [-22, 96],
  farHand: [26, 96],
  nearElbow: -1,
};

const carrying = (lead: number, stride: number): Step => ({
  pose: { ...gait(lead, stride, 10), ...CARRY },
  next: Next.stay,
});

const BALL: Posture = {
  ...tuck,
  hip: [0, 40],
  curl: 46,
  nod: 50,
  nearFoot: [8, -22],
  farFoot: [30, -14],
  wind: 0.3,
};
const FLIP: Posture = { ...tuck, curl: 36, nod: 36 };
const SKID: Posture = {
  hip: [-22, 122],
  lean: -10,
  nearFoot: [-44, 0],
  farFoot: [72, 0],
  farToes: 20,
  wind: -0.4,
};

/** `specials` are the hit tags that standing, walking and defending offer. */
export function movementRuns({ stance }: Actor, specials: Tags): Run[] {
  const heavy = { heavy: true };
  const trailing = { angle: 160, cover: 1 };
  const rowing = { state: State.rowing, intangible: true };
  return [
    [
      0,
      'standing',
      { state: State.standing, wait: 4, next: Next.idle, ...specials },
      [0, 0.25, 0.5, 0.75].map((time) => ({ pose: MOTIONS.idle(stance, time) })),
    ],
    [
      5,
      'walking',
      {
        state: State.walking,
        wait: 3,
        next: Next.idle,
        ...specials,
        touch: { area: 'front', kind: ItrKind.grabStunned, catchingact: 120, caughtact: 130 },
      },
      WALK.map((lead) => ({ pose: walking(lead), next: Next.idle })),
    ],
    [
      9,
      'running',
      { state: State.running, wait: 3, next: Next.stay, weapon: trailing },
      [
        { pose: POSTURES.stride, next: Next.stay, sound: 'step' },
        { pose: PASSING, next: Next.stay },
        { pose: { ...POSTURES.counterStride, ripple: 0.6 }, sound: 'step' },
      ],
    ],
    [
      12,
      'heavy_walk',
      { state: State.walking, wait: 3, next: Next.stay, weapon: heavy },
      WALK.map((lead) => carrying(lead, 36)),
    ],
    [
      16,
      'heavy_run',
      { state: State.running, wait: 3, next: Next.stay, weapon: heavy },
      [-1, 0, 1].map((lead) => carrying(lead, 62)),
    ],
    [
      19,
      'heavy_stop',
      { state: State.other, wait: 6, next: Next.idle, weapon: heavy },
      [{ pose: { ...CARRY, ...SKID } }],
    ],
    [94, 'landing', { state: State.other, wait: 4, next: Next.idle }, [{ pose: kneeling }]],
    [
      95,
      'dash_defend',
      { state: State.defending, wait: 3, next: Next.idle },
      [{ pose: { ...block, ...hopBack } }],
    ],
    [
      100,
      'back_flip',
      { ...rowing, wait: 2, next: Next.stay },
      [{ pose: { ...FLIP, spin: 190 } }, { pose: { ...FLIP, spin: 320 } }],
    ],
    [
      102,
      'roll',
      {
        ...rowing,
        wait: 1,
        next: 219,
        dvx: 8,
        weapon: trailing,
        touch: { area: 'floor', kind: ItrKind.rollingPickUp, vrest: 1 },
      },
      [-50, -110, -170, -230, -290, -345].map((spin) => ({ pose: { ...BALL, spin } })),
    ],
    [
      108,
      'front_flip',
      { ...rowing, wait: 2, next: Next.stay },
      [{ pose: { ...FLIP, spin: -190 } }, { pose: { ...FLIP, spin: -320 } }],
    ],
    [
      110,
      'defend',
      { state: State.defending, next: 110, weapon: { angle: 90 } },
      [
        { pose: block, wait: 12, next: Next.idle, ...specials },
        { pose: { ...block, hip: [-26, 130], lean: -8, face: 'hurt' }, wait: 1 },
      ],
    ],
    [
      115,
      'pick_up',
      { state: State.other, wait: 4, next: Next.idle, weapon: { angle: 0 } },
      [{ pose: kneeling }],
    ],
    [
      116,
      'lift',
      { state: State.other, wait: 4, next: Next.idle, weapon: heavy },
      [
        { pose: { ...crouch, nearHand: [70, -60], farHand: [60, -64] } },
        { pose: { ...squat, lean: 0, nearHand: [62, 24], farHand: [50, 30] } },
      ],
    ],
    [
      210,
      'jump',
      { state: State.jumping, wait: 1, next: Next.stay },
      [{ pose: squat }, { pose: crouch }, { pose: rise }],
    ],
    [
      213,
      'dash',
      { state: State.dashing, wait: 7, next: 216, weapon: trailing },
      [{ pose: { ...lunge, hip: [8, 140], farFoot: [40, 50] }, sound: 'swish' }],
    ],
    [214, 'dash_turned', { state: State.dashing, wait: 7, next: 217 }, [{ pose: hopBack }]],
    [215, 'crouch', { state: State.other, wait: 2, next: Next.idle }, [{ pose: crouch, sound: 'step' }]],
    [216, 'dash', { state: State.dashing, wait: 2, next: Next.stay }, [{ pose: descend }]],
    [
      217,
      'dash_turned',
      { state: State.dashing, wait: 2, next: Next.stay },
      [{ pose: { ...descend, wind: -0.6 } }],
    ],
    [218, 'stop_running', { state: State.other, wait: 4, next: Next.idle }, [{ pose: SKID, sound: 'step' }]],
    [219, 'get_up', { state: State.other, wait: 2, next: Next.idle }, [{ pose: kneeling }]],
  ];
}

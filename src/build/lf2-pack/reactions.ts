import { ItrKind, Next } from '../../lib/lf2/model/names';
import { POSTURES, type Posture } from '../../lib/workshop/puppet/postures';
import type { Joint } from '../../lib/workshop/puppet/skeleton';
import type { Run, Step } from './actor';
import { drawBurst, drawFlame, drawIceBlock } from './elements';
import { State } from './model';

const { crash, doubledOver, faceDown, held, launched, lying, reel } = POSTURES;

const ARCHED: Posture = {
  ...reel,
  hip: [16, 144],
  lean: 6,
  curl: -24,
  nearHand: [-70, -40],
  farHand: [-50, -56],
  wind: 0.9,
};
const PITCHED: Posture = {
  ...launched,
  nearHand: [-70, -30],
  farHand: [-40, 50],
  nearFoot: [-44, 4],
  farFoot: [-10, -6],
};

const fallen = (posture: Posture, spin: number, height: number): Posture => ({
  ...posture,
  spin,
  hip: [0, height],
  nearFoot: [posture.nearFoot![0], posture.nearFoot![1] + height - 150],
  farFoot: [posture.farFoot![0], posture.farFoot![1] + height - 150],
});

const dazed = (sway: number): Step => ({
  pose: {
    ...doubledOver,
    hip: [-14 + 8 * sway, 132],
    lean: 10 + 7 * sway,
    nod: 22 + 10 * sway,
    nearHand: [4, -96],
    farHand: [10, -96],
    wind: 0.2,
  },
});

/** From feet down to head down and round again, as throws from any game may ask for. */
const HELD_SPINS = [10, -20, 45, 90, 135, 180, -135, -90, -45, 70, -70, 0];

const FLAMES: [Joint, number][] = [
  ['farFoot', 8],
  ['head', 13],
  ['nearKnee', 10],
  ['hip', 13],
  ['chest', 15],
];

const burning = (pose: Posture, time: number): Step => ({
  pose,
  aura(pen, { joints }) {
    FLAMES.forEach(([joint, radius], index) => {
      drawFlame(pen, [joints[joint][0], joints[joint][1] - 6], radius + time * 2, 90, time + index / 3);
    });
  },
  effect: (pen, { joints }) => drawFlame(pen, joints.hip, 6, 90, time),
});

/** Being hit, held, thrown, frozen and burnt. */
export function reactionRuns(): Run[] {
  const opening: Step['touch'] = { area: 'nearby', kind: ItrKind.superPunchMark, vrest: 1 };
  const falling: Run[2] = {
    state: State.falling,
    wait: 3,
    next: Next.stay,
    touch: { area: 'body', kind: ItrKind.thrownBody, dvx: 3, fall: 70, vrest: 18, bdefend: 12, injury: 25 },
  };
  const fall = (poses: Posture[], bounce: Posture): Step[] => [
    ...poses.map((pose) => ({ pose, next: Next.stay })),
    { pose: bounce, intangible: true, touch: undefined },
  ];
  const arc = (posture: Posture, way: number): Posture[] =>
    [
      [25, 140],
      [55, 120],
      [80, 90],
      [100, 70],
      [110, 60],
    ].map(([spin, height]) => fallen(posture, way * spin, height));
  const injured = { state: State.injured, next: Next.idle };
  const flinch = (pose: Posture): Step[] => [
    { pose, wait: 3 },
    { pose: { ...pose, curl: pose.curl! / 3, nod: pose.nod! / 3 }, wait: 3 },
  ];
  const captive = { kind: 2, fronthurtact: 132, backhurtact: 131 };
  return [
    [
      112,
      'broken_defence',
      { state: State.brokenDefence, wait: 3, next: Next.idle, touch: opening },
      [
        { pose: { ...reel, nearHand: [-50, 50], farHand: [70, 50] }, dvx: -2 },
        { pose: reel },
        { pose: doubledOver },
      ],
    ],
    [
      130,
      'held',
      { state: State.caught, wait: 3, next: Next.stay, grip: { joint: 'chest', ...captive } },
      [
        ...[held, { ...held, curl: -22, nod: -34 }, { ...held, curl: 30, nod: 26 }].map((pose) => ({
          pose,
          next: Next.stay,
        })),
        ...HELD_SPINS.map((spin) => ({ pose: { ...held, spin }, next: Next.stay })),
      ],
    ],
    [180, 'falling_back', falling, fall(arc(launched, 1), crash)],
    [186, 'falling_forward', falling, fall(arc(PITCHED, -1), { ...faceDown, spin: -102 })],
    [
      200,
      'frozen',
      { state: State.other, pose: reel, next: 182 },
      [
        { wait: 2, sound: 'frost', effect: (pen) => drawIceBlock(pen, 0.5) },
        {
          state: State.frozen,
          wait: 70,
          effect: (pen) => drawIceBlock(pen, 1),
          touch: { area: 'body', kind: ItrKind.obstacle, vrest: 1 },
        },
        {
          wait: 1,
          dvx: -3,
          dvy: -2,
          sound: 'shatter',
          effect: (pen) => drawBurst(pen, 'ice', [0, -36], 34, 0.5),
        },
      ],
    ],
    [
      203,
      'burning',
      { state: State.burning, wait: 1, next: 203 },
      [0, 0.5].map((time) => burning(fallen(launched, 45, 120), time)),
    ],
    [
      205,
      'burning',
      { state: State.burning, wait: 1, next: 205 },
      [0, 0.5].map((time) => burning(fallen(launched, 90, 70), time)),
    ],
    [207, 'tired', { state: State.other, wait: 6, next: Next.idle }, [dazed(0)]],
    [220, 'injured', injured, flinch(reel)],
    [222, 'injured_front', injured, flinch(doubledOver)],
    [224, 'injured_back', injured, flinch(ARCHED)],
    [
      226,
      'stunned',
      { state: State.stunned, wait: 6, next: Next.idle, touch: opening },
      [-1, 0, 1, 0].map(dazed),
    ],
    [
      230,
      'lying',
      { state: State.lying, wait: 26, next: 219, intangible: true, weapon: { angle: 0 } },
      [{ pose: lying, next: 219 }, { pose: faceDown }],
    ],
  ];
}

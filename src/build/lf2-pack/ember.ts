import { Effect, Next } from '../../lib/lf2/model/names';
import { GEAR } from '../../lib/workshop/puppet/gear';
import { paletteOf } from '../../lib/workshop/puppet/palette';
import { STANCE } from '../../lib/workshop/puppet/pose';
import { POSTURES } from '../../lib/workshop/puppet/postures';
import type { Joint } from '../../lib/workshop/puppet/skeleton';
import { posesOf, STRIKES } from '../../lib/workshop/puppet/strikes';
import { swing, type Actor, type Run, type Step } from './actor';
import { drawFlame } from './elements';
import { BUILD, fighterOf } from './fighter';
import { HALT, Id, State } from './model';
import { LEAVING_HAND } from './projectiles';

const actor: Actor = {
  build: BUILD,
  stance: { ...STANCE, nearHand: [30, -40], farHand: [56, -14] },
  look: {
    palette: paletteOf('#e8432e', { hair: '#ff9d2b', trim: '#ffe08a', trousers: '#7a6f94', glow: '#ffb347' }),
    gear: [GEAR.shoes, GEAR.trousers, GEAR.vest, GEAR.sash, GEAR.wristWraps, GEAR.spikyHair, GEAR.headband],
  },
};

const alight =
  (joint: Joint, radius: number, heading = 90, time = 0): Step['effect'] =>
  (pen, { joints }) =>
    drawFlame(pen, joints[joint], radius, heading, time);

const special = { state: State.attacking, next: Next.idle };

const fireBolt: Run = [
  240,
  'fire_bolt',
  special,
  swing(
    actor,
    STRIKES.palm,
    { wait: 6, mp: 70, effect: alight('nearHand', 6) },
    { wait: 2, sound: 'flame', spawn: { oid: Id.bolt, action: LEAVING_HAND } },
    { wait: 7 },
  ),
];

const rising = posesOf(STRIKES.risingFist, actor.stance);
const risingFlame: Run = [
  250,
  'rising_flame',
  { state: State.attacking, next: Next.stay },
  [
    { wait: 2, mp: 110, pose: rising.windUp, intangible: true, effect: alight('nearHand', 5) },
    // A speed acts on every tick of its frame, hit lag included, so the leap has a frame that cannot hit.
    {
      wait: 0,
      dvx: 4,
      dvy: -11,
      pose: rising.windUp,
      intangible: true,
      sound: 'flame',
      effect: alight('nearHand', 7),
    },
    {
      wait: 4,
      pose: rising.impact,
      strike: STRIKES.risingFist,
      effect: alight('nearHand', 8, -65),
      blow: { dvx: 4, dvy: -13, fall: 70, vrest: 20, bdefend: 24, injury: 70, effect: Effect.fire },
    },
    { wait: 3, pose: rising.followThrough, effect: alight('nearHand', 4) },
    { wait: 1, pose: POSTURES.descend },
  ],
];

const charge = posesOf(STRIKES.shoulderCharge, actor.stance);
const charging = (time: number): Step => ({
  wait: 2,
  dvx: 12,
  pose: { ...charge.impact, ripple: time },
  touch: {
    area: 'body',
    dvx: 11,
    dvy: -6,
    fall: 70,
    vrest: 20,
    bdefend: 30,
    injury: 55,
    effect: Effect.fire,
  },
  aura: (pen, { joints }) => drawFlame(pen, [joints.chest[0] + 2, joints.chest[1] + 3], 24, 0, time),
});
const blazeRush: Run = [
  260,
  'blaze_rush',
  special,
  [
    { wait: 5, mp: 90, pose: charge.windUp, effect: alight('chest', 7) },
    { ...charging(0), sound: 'flame' },
    charging(0.33),
    charging(0.66),
    { wait: 9, dvx: HALT, pose: charge.followThrough },
  ],
];

const eruption: Run = [
  270,
  'eruption',
  special,
  swing(
    actor,
    STRIKES.groundPound,
    { wait: 8, mp: 150, effect: alight('nearHand', 6) },
    { wait: 4, sound: 'flame', spawn: { oid: Id.geyser, ahead: 70 } },
    { wait: 9 },
  ),
];

/** Quick, and at his best up close. */
export const ember = fighterOf({
  id: Id.ember,
  name: 'Ember',
  actor,
  header: {
    walking_frame_rate: 3,
    walking_speed: 4.8,
    walking_speedz: 2.4,
    running_frame_rate: 3,
    running_speed: 10.5,
    running_speedz: 1.7,
    heavy_walking_speed: 3.4,
    heavy_walking_speedz: 1.7,
    heavy_running_speed: 6,
    heavy_running_speedz: 1.1,
    jump_height: -16,
    jump_distance: 9,
    jump_distancez: 3.5,
    dash_height: -10.5,
    dash_distance: 17,
    dash_distancez: 4.5,
    rowing_height: -3,
    rowing_distance: 6,
  },
  normals: {
    punch: {
      name: 'jab',
      strike: STRIKES.jab,
      waits: [2, 1, 2],
      blow: { dvx: 2, bdefend: 14, injury: 18, arest: 6 },
    },
    secondPunch: {
      name: 'straight',
      strike: STRIKES.straight,
      waits: [3, 1, 2],
      blow: { dvx: 2, bdefend: 14, injury: 24, arest: 6 },
    },
    finisher: {
      name: 'uppercut',
      strike: STRIKES.uppercut,
      waits: [4, 2, 6],
      dvx: 2,
      blow: { dvx: 6, dvy: -11, fall: 70, bdefend: 55, injury: 48, arest: 12 },
    },
    jumping: {
      name: 'diving_punch',
      strike: STRIKES.divingPunch,
      waits: [2, 4, 4],
      blow: { dvx: 7, fall: 70, bdefend: 24, injury: 38, arest: 12 },
    },
    running: {
      name: 'elbow',
      strike: STRIKES.elbow,
      waits: [3, 3, 6],
      dvx: 6,
      blow: { dvx: 9, fall: 70, bdefend: 24, injury: 42, arest: 12 },
    },
    dashing: {
      name: 'flying_kick',
      strike: STRIKES.flyingKick,
      waits: [2, 6, 4],
      blow: { dvx: 12, fall: 70, bdefend: 55, injury: 58, arest: 16 },
    },
  },
  specials: { hit_Fa: fireBolt, hit_Ua: risingFlame, hit_Fj: blazeRush, hit_Dj: eruption },
});

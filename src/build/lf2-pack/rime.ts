import { ItrKind, Next } from '../../lib/lf2/model/names';
import { GEAR } from '../../lib/workshop/puppet/gear';
import { paletteOf } from '../../lib/workshop/puppet/palette';
import { STANCE } from '../../lib/workshop/puppet/pose';
import type { Joint } from '../../lib/workshop/puppet/skeleton';
import { STRIKES } from '../../lib/workshop/puppet/strikes';
import { swing, type Actor, type Run, type Step } from './actor';
import { HOLD_FRAME } from './attacks';
import { drawBurst, ICE } from './elements';
import { BUILD, fighterOf } from './fighter';
import { Id, State } from './model';
import { LEAVING_HAND } from './projectiles';

const actor: Actor = {
  build: { ...BUILD, chestWidth: 0.85, waistWidth: 0.95, armWidth: 0.92, hands: 1.1, legs: 0.76 },
  stance: {
    ...STANCE,
    hip: [-6, 148],
    lean: 0,
    curl: 4,
    nearHand: [16, -52],
    farHand: [70, -18],
    farGrip: 'open',
    farWrist: 45,
    nearFoot: [-48, 0],
    farFoot: [42, 0],
  },
  look: {
    palette: paletteOf('#3f86e0', {
      hair: '#dff3ff',
      trim: '#7fe6e0',
      trousers: '#39466f',
      skin: '#c98f6b',
      glow: ICE,
    }),
    gear: [GEAR.tights, GEAR.boots, GEAR.coat, GEAR.scarf, GEAR.ponytail],
  },
};

const frosted =
  (joint: Joint, radius: number, time = 0): Step['effect'] =>
  (pen, { joints }) =>
    drawBurst(pen, 'ice', joints[joint], radius, time);

const special = { state: State.attacking, next: Next.idle };

const frostShard: Run = [
  240,
  'frost_shard',
  special,
  swing(
    actor,
    STRIKES.doublePalm,
    { wait: 8, mp: 100, effect: frosted('nearHand', 10) },
    { wait: 2, sound: 'frost', spawn: { oid: Id.shard, action: LEAVING_HAND } },
    { wait: 8 },
  ),
];

const coldGrasp: Run = [
  250,
  'cold_grasp',
  special,
  swing(
    actor,
    STRIKES.grab,
    { wait: 5, mp: 50, effect: frosted('farHand', 8) },
    {
      wait: 2,
      dvx: 6,
      effect: frosted('farHand', 12, 0.5),
      blow: { kind: ItrKind.grab, catchingact: HOLD_FRAME, caughtact: 130 },
    },
    { wait: 12 },
  ),
];

const sleetSlide: Run = [
  260,
  'sleet_slide',
  special,
  swing(
    actor,
    STRIKES.slide,
    { wait: 4, mp: 60 },
    {
      wait: 7,
      dvx: 11,
      sound: 'frost',
      effect: frosted('nearFoot', 12, 0.3),
      blow: { dvx: 3, dvy: -11, fall: 70, vrest: 20, bdefend: 24, injury: 40 },
    },
    { wait: 9 },
  ),
];

const iceSpire: Run = [
  270,
  'ice_spire',
  special,
  swing(
    actor,
    STRIKES.uppercut,
    { wait: 9, mp: 160, effect: frosted('nearHand', 10) },
    { wait: 4, sound: 'frost', spawn: { oid: Id.spire, ahead: 62 } },
    { wait: 8 },
  ),
];

/** Slower, with longer reach and more ways to hold an opponent still. */
export const rime = fighterOf({
  id: Id.rime,
  name: 'Rime',
  actor,
  header: {
    walking_frame_rate: 3,
    walking_speed: 4.2,
    walking_speedz: 2.2,
    running_frame_rate: 3,
    running_speed: 9,
    running_speedz: 1.5,
    heavy_walking_speed: 3.2,
    heavy_walking_speedz: 1.6,
    heavy_running_speed: 5.5,
    heavy_running_speedz: 0.9,
    jump_height: -17,
    jump_distance: 8.5,
    jump_distancez: 3.2,
    dash_height: -11.5,
    dash_distance: 15.5,
    dash_distancez: 4,
    rowing_height: -3,
    rowing_distance: 6,
  },
  normals: {
    punch: {
      name: 'chop',
      strike: STRIKES.chop,
      waits: [3, 1, 2],
      blow: { dvx: 2, bdefend: 14, injury: 22, arest: 6 },
    },
    secondPunch: {
      name: 'side_kick',
      strike: STRIKES.sideKick,
      waits: [3, 2, 2],
      blow: { dvx: 2, bdefend: 14, injury: 26, arest: 6 },
    },
    finisher: {
      name: 'high_kick',
      strike: STRIKES.highKick,
      waits: [5, 2, 6],
      dvx: 2,
      blow: { dvx: 11, dvy: -8, fall: 70, bdefend: 55, injury: 52, arest: 12 },
    },
    jumping: {
      name: 'air_kick',
      strike: STRIKES.flyingKick,
      waits: [2, 5, 4],
      blow: { dvx: 7, fall: 70, bdefend: 24, injury: 36, arest: 12 },
    },
    running: {
      name: 'round_kick',
      strike: STRIKES.roundKick,
      waits: [4, 3, 6],
      dvx: 5,
      blow: { dvx: 10, fall: 70, bdefend: 24, injury: 46, arest: 12 },
    },
    dashing: {
      name: 'drop_kick',
      strike: STRIKES.dropKick,
      waits: [3, 6, 4],
      blow: { dvx: 13, fall: 70, bdefend: 55, injury: 62, arest: 16 },
    },
  },
  specials: { hit_Fa: frostShard, hit_Da: coldGrasp, hit_Fj: sleetSlide, hit_Dj: iceSpire },
});

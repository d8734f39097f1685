import { BUILDS } from '../../lib/workshop/puppet/build';
import { GEAR } from '../../lib/workshop/puppet/gear';
import { paletteOf } from '../../lib/workshop/puppet/palette';
import { STANCE } from '../../lib/workshop/puppet/pose';
import { STRIKES } from '../../lib/workshop/puppet/strikes';
import {
  COMMON_MOVES,
  dashes,
  glide,
  heavy,
  light,
  medium,
  special,
  SYSTEM,
  THROW_BINDINGS,
  THROW_RELEASE,
  throws,
} from '../../lib/workshop/fighter/common';
import type { Fighter } from '../../lib/workshop/fighter/fighter';
import { attack, flurry, gesture } from '../../lib/workshop/fighter/moves';

const color = '#9a6cf0';
const cancels = ['lariat', 'sky_hook', 'stampede'];
const SLAM_RELEASE = 21;

/** Grappler: slow to arrive, and then a guess between the command throw and a launcher. */
export const charlie: Fighter = {
  manifest: {
    id: 'charlie',
    name: 'CHARLIE',
    health: 1150,
    walk_speed: 2.2,
    back_speed: 1.8,
    jump_velocity: -15,
    color,
    normals: {
      P: 'chop',
      '6P': 'hammer',
      K: 'big_boot',
      '6K': 'knee',
      '2P': 'low_jab',
      '2K': 'low_kick',
      '3P': 'launcher',
      '3K': 'sweep',
      'j.P': 'splash',
      'j.K': 'drop_kick',
      ...THROW_BINDINGS,
    },
    command_moves: [
      { motion: [6, 3, 2, 1, 4], window: 22, button: 'P', move: 'power_slam' },
      { motion: [2, 3, 6], button: 'P', move: 'lariat' },
      { motion: [6, 2, 3], button: 'P', move: 'sky_hook' },
      { motion: [2, 1, 4], button: 'K', move: 'quake' },
      { motion: [2, 3, 6, 2, 3, 6], window: 26, button: 'K', move: 'stampede' },
    ],
    gravity: 0.7,
    pushbox: 100,
    jump_speed: 4.5,
    pre_jump: 5,
    ...SYSTEM,
  },
  build: BUILDS.heavy,
  stance: {
    ...STANCE,
    hip: [-12, 140],
    lean: 6,
    curl: 12,
    twist: 0,
    nearHand: [22, -62],
    farHand: [46, -34],
    nearGrip: 'open',
    farGrip: 'open',
    nearFoot: [-70, 0],
    farFoot: [44, 0],
  },
  canvas: { width: 624, height: 448 },
  looks: {
    base: {
      palette: paletteOf(color, { hair: '#b4552d', skin: '#e5a173', trousers: '#634bb4', glow: '#ffcf5c' }),
      gear: [
        GEAR.tights,
        GEAR.boots,
        GEAR.kneePads,
        GEAR.harness,
        GEAR.titleBelt,
        GEAR.wristWraps,
        GEAR.wrestlingMask,
        GEAR.beard,
      ],
    },
  },
  // prettier-ignore
  moves: {
    ...COMMON_MOVES,
    ...dashes(23, 11),
    ...throws(140, 110),
    throw_finish: gesture(STRIKES.elbow, [THROW_RELEASE, 15], { total: 30 }),

    chop: attack(STRIKES.chop, {
      total: 21, active: [8, 11], ...medium(55), hitstun: 19, blockstun: 13, pushback: 9, cancels,
    }),
    hammer: attack(STRIKES.hammer, {
      total: 45, active: [24, 27], guard: 'high', ...heavy(100), hitstun: 24, blockstun: 16, pushback: 9, tears: true,
    }),
    big_boot: attack(STRIKES.bigBoot, {
      total: 36, active: [13, 16], ...heavy(95), hitstun: 25, blockstun: 18, pushback: 12,
    }),
    knee: attack(STRIKES.knee, {
      total: 28, active: [13, 16], ...heavy(70), hitstun: 24, blockstun: 17, pushback: 7,
      root_motion: glide(4, 10, 10),
    }),
    low_jab: attack(STRIKES.lowJab, {
      total: 19, active: [5, 8], ...light(35), hitstun: 17, blockstun: 12, pushback: 10, cancels,
    }),
    low_kick: attack(STRIKES.lowKick, {
      total: 28, active: [9, 12], guard: 'low', ...medium(60), hitstun: 20, blockstun: 14, pushback: 9, cancels,
    }),
    launcher: attack(STRIKES.uppercut, {
      total: 36, active: [13, 16], ...heavy(80), blockstun: 13, pushback: 8,
      launch: { velocity: [1.5, -15.5], juggle_limit: 2 }, cancels: [...cancels, 'jump'], cancel_window: 8,
    }),
    sweep: attack(STRIKES.sweep, {
      total: 40, active: [13, 16], guard: 'low', ...heavy(110), knockdown: true, blockstun: 13, pushback: 9,
    }),
    splash: attack(STRIKES.splash, {
      total: 30, active: [11, 20], guard: 'high', ...heavy(80), hitstun: 20, blockstun: 15, pushback: 5,
    }),
    drop_kick: attack(STRIKES.dropKick, {
      total: 28, active: [9, 16], guard: 'high', ...heavy(95), hitstun: 22, blockstun: 16, pushback: 10,
      landing_recovery: 6,
    }),

    power_slam: attack(STRIKES.bearHug, {
      total: 48, active: [6, 9], damage: 230, hitstop: 18, meter_gain: 36, tears: true,
      throw: { release: SLAM_RELEASE, move: 'power_slam_finish' }, hitboxes: { '6-9': [[30, -240, 125, 70]] },
    }),
    power_slam_finish: gesture(STRIKES.groundPound, [SLAM_RELEASE, 25], { total: 50 }),
    lariat: attack({ ...STRIKES.lariat, energy: 44 }, {
      total: 40, active: [16, 20], ...special(110), blockstun: 16, pushback: 9, tears: true,
      invuln: { '4-20': ['projectile'] }, launch: { velocity: [9, -13], juggle_limit: 1 }, root_motion: glide(5, 15, 14),
    }),
    sky_hook: attack({ ...STRIKES.skyGrab, energy: 40 }, {
      total: 45, active: [10, 14], ...special(130), blockstun: 16, pushback: 7, invuln: { '4-12': ['strike'] },
      launch: { velocity: [3, -10], juggle_limit: 0 }, root_motion: glide(2, 9, 9),
    }),
    quake: attack(STRIKES.groundPound, {
      total: 70, active: [41, 45], guard: 'unblockable', ...heavy(120), launch: { velocity: [2, -15], juggle_limit: 1 },
    }),
    stampede: flurry([
      [STRIKES.shoulderCharge, { active: [9, 16] }],
      [{ ...STRIKES.elbow, energy: 44 }, { active: [21, 24] }],
      [{ ...STRIKES.hammer, energy: 64 }, { active: [33, 36], damage: 220, hitstop: 22, pushback: 8 }],
    ], {
      total: 68, meter_cost: 200, damage: 100, chip: 25, hitstop: 12, hitstun: 28, blockstun: 18, pushback: 4,
      knockdown: true, tears: true, invuln: { '1-12': ['strike', 'throw', 'projectile'] }, root_motion: glide(4, 16, 26),
    }),
  },
};

import { BUILDS } from '../../lib/workshop/puppet/build';
import type { Look } from '../../lib/workshop/puppet/draw';
import { GEAR } from '../../lib/workshop/puppet/gear';
import { MOTIONS } from '../../lib/workshop/puppet/motions';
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
import { attack, gesture, movement, shot } from '../../lib/workshop/fighter/moves';

const color = '#f2685c';
const base: Look = {
  palette: paletteOf(color, { hair: '#6a4390', skin: '#cf9064', trousers: '#5d4f7e', glow: '#ff9a4d' }),
  gear: [GEAR.leggings, GEAR.boots, GEAR.wristWraps, GEAR.coat, GEAR.sash, GEAR.ponytail],
};

const cancels = ['sun_bolt', 'flip_kick', 'wheel_kick', 'solar_flare'];
const CHARGE = 40;

/** Charge: holds her ground behind a projectile, and answers a jump or a gap with the flip kick. */
export const bravo: Fighter = {
  manifest: {
    id: 'bravo',
    name: 'BRAVO',
    health: 960,
    walk_speed: 3,
    back_speed: 2.8,
    jump_velocity: -15,
    color,
    normals: {
      P: 'chop',
      '6P': 'backfist',
      K: 'side_kick',
      '2P': 'low_jab',
      '2K': 'low_kick',
      '3K': 'slide',
      '4K': 'high_kick',
      '6K': 'axe_kick',
      'j.P': 'air_punch',
      'j.K': 'cross_kick',
      ...THROW_BINDINGS,
    },
    command_moves: [
      { motion: [4, 6], charge: CHARGE, button: 'P', move: 'sun_bolt' },
      { motion: [2, 8], charge: CHARGE, button: 'K', move: 'flip_kick' },
      { motion: [2, 3, 6], button: 'K', move: 'wheel_kick' },
      { motion: [2, 1, 4], air: true, button: 'K', move: 'dive_kick' },
      { motion: [2, 3, 6, 2, 3, 6], window: 26, button: 'P', move: 'solar_flare' },
    ],
    wardrobe: { states: ['base', 'sketch', 'wireframe'], hp_bands: true },
    gravity: 0.65,
    pushbox: 80,
    jump_speed: 5,
    pre_jump: 4,
    ...SYSTEM,
    clips: { ...SYSTEM.clips, jump_f: 'somersault' },
  },
  build: BUILDS.slender,
  stance: {
    ...STANCE,
    hip: [-10, 147],
    lean: 0,
    curl: 1,
    twist: 0,
    nearHand: [30, -44],
    farHand: [70, -8],
    nearGrip: 'open',
    farGrip: 'open',
    nearWrist: 20,
    farWrist: 28,
    nearFoot: [-46, 0],
    farFoot: [48, 0],
  },
  canvas: { width: 464, height: 400 },
  looks: { base, sketch: { ...base, style: 'sketch' }, wireframe: { ...base, style: 'wireframe' } },
  // Her colour floods back for as long as a special move lasts.
  baseOnly: [...cancels, 'dive_kick'],
  // prettier-ignore
  moves: {
    ...COMMON_MOVES,
    somersault: movement(MOTIONS.somersault, 9, { total: 45 }),
    ...dashes(19, 15),
    ...throws(120, 95),
    throw_finish: gesture(STRIKES.palm, [THROW_RELEASE, 15], { total: 30 }),

    chop: attack(STRIKES.chop, {
      total: 17, active: [7, 9], ...light(35), hitstun: 15, blockstun: 10, pushback: 8, cancels,
    }),
    backfist: attack(STRIKES.backfist, {
      total: 28, active: [13, 16], ...heavy(75), hitstun: 24, blockstun: 16, pushback: 9, tears: true,
      root_motion: glide(4, 7, 8),
    }),
    side_kick: attack(STRIKES.sideKick, {
      total: 28, active: [9, 12], ...medium(65), hitstun: 21, blockstun: 15, pushback: 10, cancels,
    }),
    low_jab: attack(STRIKES.lowJab, {
      total: 15, active: [4, 6], ...light(25), hitstun: 14, blockstun: 10, pushback: 9, cancels,
    }),
    low_kick: attack(STRIKES.lowKick, {
      total: 23, active: [8, 10], guard: 'low', ...medium(50), hitstun: 18, blockstun: 12, pushback: 9, cancels,
    }),
    slide: attack(STRIKES.slide, {
      total: 40, active: [11, 20], guard: 'low', ...heavy(85), knockdown: true, blockstun: 14, pushback: 6,
      root_motion: glide(6, 13, 18),
    }),
    high_kick: attack(STRIKES.highKick, {
      total: 32, active: [9, 12], ...heavy(80), hitstun: 22, blockstun: 16, pushback: 10,
    }),
    axe_kick: attack(STRIKES.axeKick, {
      total: 40, active: [21, 24], guard: 'high', ...heavy(70), hitstun: 21, blockstun: 15, pushback: 8,
    }),
    air_punch: attack(STRIKES.divingPunch, {
      total: 25, active: [6, 10], guard: 'high', ...heavy(70), hitstun: 20, blockstun: 15, pushback: 6,
    }),
    cross_kick: attack(STRIKES.crossKick, {
      total: 25, active: [6, 15], guard: 'high', ...medium(55), hitstun: 18, blockstun: 13, pushback: 5,
    }),

    sun_bolt: gesture({ ...STRIKES.backfist, arc: 0 }, [11, 15], {
      total: 35,
      projectile: { tick: 11, move: 'sun_bolt_shot', offset: [105, -140], velocity: [7, 0], lifetime: 200 },
    }),
    sun_bolt_shot: shot(34, { ...special(60), hitstop: 8, hitstun: 27, blockstun: 22, pushback: 9 }),
    flip_kick: attack(STRIKES.flipKick, {
      total: 36, active: [5, 12], ...special(120), blockstun: 18, pushback: 6, tears: true,
      invuln: { '1-9': ['strike', 'throw', 'projectile'] }, launch: { velocity: [4, -14], juggle_limit: 0 },
      landing_recovery: 14, root_motion: glide(2, 6, 10), root_motion_y: [0, 0, 0, 0, 0, -11],
    }),
    wheel_kick: attack({ ...STRIKES.whirlKick, energy: 30 }, {
      total: 40, active: [16, 20], ...special(85), blockstun: 16, pushback: 9,
      launch: { velocity: [8, -13], juggle_limit: 1 }, root_motion: glide(5, 14, 14),
    }),
    dive_kick: attack({ ...STRIKES.flyingKick, energy: 26 }, {
      total: 25, active: [11, 20], ...special(60), hitstun: 20, blockstun: 14, pushback: 7, landing_recovery: 9,
      root_motion: glide(10, 12, 14), root_motion_y: [...glide(0, -2, 10), 13],
    }),
    solar_flare: gesture(STRIKES.doublePalm, [11, 20], {
      total: 55, meter_cost: 100, invuln: { '1-11': ['strike', 'throw'] },
      projectile: { tick: 11, move: 'solar_flare_shot', offset: [95, -100], velocity: [8, 0], lifetime: 190, hits: 6, interval: 2 },
    }),
    solar_flare_shot: shot(66, {
      damage: 62, chip: 10, hitstop: 5, hitstun: 22, blockstun: 14, pushback: 10, knockdown: true, tears: true,
    }),
  },
};

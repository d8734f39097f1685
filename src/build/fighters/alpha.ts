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

const color = '#3ec6a8';
const colors = {
  palette: paletteOf(color, { hair: '#e8eef8', trousers: '#5f6da0' }),
  gloves: 'main',
} as const;
const clothes = [
  GEAR.shoes,
  GEAR.trousers,
  GEAR.vest,
  GEAR.sash,
  GEAR.scarf,
  GEAR.wristWraps,
  GEAR.spikyHair,
];
const armour = [GEAR.breastplate, GEAR.pauldrons, GEAR.bracers, GEAR.greaves, GEAR.browGuard];
const rags = [GEAR.shoes, GEAR.tornTrousers, GEAR.tornVest, GEAR.sash, GEAR.wristWraps, GEAR.spikyHair];

const cancels = ['rush_palm', 'rising_fist', 'whirl_kick', 'tidal_rush'];

/** Rushdown: gets in, stays plus, and links. */
export const alpha: Fighter = {
  manifest: {
    id: 'alpha',
    name: 'ALPHA',
    health: 1000,
    walk_speed: 3.2,
    back_speed: 2.6,
    jump_velocity: -13.5,
    color,
    normals: {
      P: 'jab',
      '6P': 'straight',
      K: 'kick',
      '2P': 'low_jab',
      '2K': 'low_kick',
      '3P': 'uppercut',
      '3K': 'sweep',
      '4P': 'hammer',
      'j.P': 'air_punch',
      'j.K': 'cross_kick',
      ...THROW_BINDINGS,
    },
    command_moves: [
      { motion: [2, 3, 6], button: 'P', move: 'rush_palm' },
      { motion: [6, 2, 3], button: 'P', move: 'rising_fist' },
      { motion: [2, 1, 4], button: 'K', move: 'whirl_kick' },
      { motion: [2, 3, 6, 2, 3, 6], window: 26, button: 'K', move: 'tidal_rush' },
    ],
    wardrobe: { states: ['geared', 'base', 'torn'], tear_below_hp: 0.35 },
    pushbox: 80,
    jump_speed: 5.5,
    pre_jump: 4,
    ...SYSTEM,
  },
  build: BUILDS.athletic,
  stance: { ...STANCE, hip: [-4, 147], nearFoot: [-58, 0] },
  canvas: { width: 464, height: 400 },
  looks: {
    geared: { ...colors, gear: [...clothes, ...armour] },
    base: { ...colors, gear: clothes },
    torn: { ...colors, gear: rags },
  },
  // prettier-ignore
  moves: {
    ...COMMON_MOVES,
    ...dashes(17, 18),
    ...throws(120, 95),
    throw_finish: gesture(STRIKES.knee, [THROW_RELEASE, 15], { total: 30 }),

    // The format's own example, so it uses no extension.
    jab: attack(STRIKES.jab, {
      total: 22, active: [6, 8], damage: 30, hitstun: 14, blockstun: 8, pushback: 7,
      root_motion: [0, 0, 1.5, 3, 3, 1.5],
    }),
    straight: attack(STRIKES.straight, {
      total: 24, active: [8, 11], ...medium(70), hitstun: 21, blockstun: 13, pushback: 8, cancels,
      root_motion: glide(1, 11, 7),
    }),
    kick: attack(STRIKES.roundKick, {
      total: 24, active: [10, 12], ...medium(60), hitstun: 23, blockstun: 15, pushback: 9,
    }),
    low_jab: attack(STRIKES.lowJab, {
      total: 15, active: [4, 6], ...light(25), hitstun: 14, blockstun: 10, pushback: 9, cancels,
    }),
    low_kick: attack(STRIKES.lowKick, {
      total: 23, active: [8, 10], guard: 'low', ...medium(45), hitstun: 17, blockstun: 11, pushback: 9, cancels,
    }),
    uppercut: attack(STRIKES.uppercut, {
      total: 32, active: [9, 12], ...heavy(80), hitstun: 23, blockstun: 16, pushback: 10, cancels,
    }),
    sweep: attack(STRIKES.sweep, {
      total: 32, active: [9, 12], guard: 'low', ...heavy(90), knockdown: true, blockstun: 11, pushback: 9,
    }),
    hammer: attack(STRIKES.hammer, {
      total: 40, active: [21, 24], guard: 'high', ...heavy(70), hitstun: 22, blockstun: 16, pushback: 8, tears: true,
      root_motion: glide(12, 6, 9),
    }),
    air_punch: attack(STRIKES.divingPunch, {
      total: 25, active: [6, 10], guard: 'high', ...heavy(75), hitstun: 20, blockstun: 15, pushback: 6,
    }),
    cross_kick: attack(STRIKES.crossKick, {
      total: 25, active: [6, 15], guard: 'high', ...medium(55), hitstun: 18, blockstun: 13, pushback: 5,
    }),

    rush_palm: attack({ ...STRIKES.palm, energy: 40 }, {
      total: 36, active: [13, 16], ...special(100), blockstun: 17, pushback: 10, tears: true,
      launch: { velocity: [9, -10.5], juggle_limit: 1 }, root_motion: glide(5, 20, 11),
    }),
    rising_fist: attack({ ...STRIKES.risingFist, energy: 30 }, {
      total: 32, active: [5, 12], ...special(110), blockstun: 18, pushback: 6, invuln: { '1-8': ['strike'] },
      launch: { velocity: [4, -13], juggle_limit: 0 }, landing_recovery: 12,
      root_motion: glide(1, 11, 11), root_motion_y: [0, 0, 0, 0, 0, -10],
    }),
    whirl_kick: flurry([
      [STRIKES.roundKick, { active: [13, 16], pushback: 5 }],
      [STRIKES.whirlKick, { active: [21, 24] }],
    ], {
      total: 40, ...special(40), meter_gain: 12, hitstun: 21, blockstun: 17, pushback: 10,
      invuln: { '5-24': ['projectile'] }, root_motion: glide(4, 12, 20),
    }),
    tidal_rush: flurry([
      [{ ...STRIKES.straight, energy: 34 }, { active: [9, 12] }],
      [STRIKES.knee, { active: [17, 20] }],
      [{ ...STRIKES.doublePalm, energy: 62 }, { active: [25, 28], damage: 170, hitstop: 20, pushback: 8 }],
    ], {
      total: 56, meter_cost: 100, damage: 70, chip: 18, hitstop: 9, hitstun: 24, blockstun: 13, pushback: 3,
      tears: true, launch: { velocity: [11, -11], juggle_limit: 0 }, invuln: { '1-10': ['strike', 'throw'] },
      root_motion: glide(3, 17, 24),
    }),
  },
};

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
} from '../fighter/common';
import type { Fighter, MovePlan } from '../fighter/fighter';
import { dataFiles, framesOf, portraitOf } from '../fighter/folder';
import { attack, gesture } from '../fighter/moves';
import { withChanges, type Files } from '../edit/files';
import { BUILDS, type Build } from '../puppet/build';
import { GEAR } from '../puppet/gear';
import { paletteOf } from '../puppet/palette';
import { STANCE } from '../puppet/pose';
import { STRIKES } from '../puppet/strikes';
import { countSteps, type OnProgress, type Size, type Studio } from '../studio';
import { GEAR_NAMES, type BuildName, type Design } from './design';

interface Physique {
  build: Build;
  /** Large enough for every move in any gear. */
  canvas: Size;
  stats: { health: number; walk_speed: number; back_speed: number; pushbox: number };
}

const PHYSIQUES: Record<BuildName, Physique> = {
  athletic: {
    build: BUILDS.athletic,
    canvas: { width: 496, height: 416 },
    stats: { health: 1000, walk_speed: 3.2, back_speed: 2.6, pushbox: 80 },
  },
  slender: {
    build: BUILDS.slender,
    canvas: { width: 496, height: 416 },
    stats: { health: 950, walk_speed: 3.6, back_speed: 3, pushbox: 76 },
  },
  heavy: {
    build: BUILDS.heavy,
    canvas: { width: 624, height: 480 },
    stats: { health: 1150, walk_speed: 2.4, back_speed: 2, pushbox: 100 },
  },
  chibi: {
    build: { ...BUILDS.chibi, scale: 1 },
    canvas: { width: 480, height: 384 },
    stats: { health: 900, walk_speed: 3.8, back_speed: 3.2, pushbox: 70 },
  },
};

/** Every build can do it from point-blank range. */
export const STARTER_COMBO = '5K, 6P > 236P';

const cancels = ['palm', 'surge'];

/** Each link goes to a faster move, and the fastest links into nothing, so there is no infinite. */
// prettier-ignore
const MOVES: Record<string, MovePlan> = {
  ...COMMON_MOVES,
  ...dashes(18, 16),
  ...throws(120, 100),
  throw_finish: gesture(STRIKES.knee, [THROW_RELEASE, 15], { total: 30 }),

  jab: attack(STRIKES.jab, {
    total: 16, active: [5, 8], ...light(30), hitstun: 12, blockstun: 9, pushback: 8,
  }),
  straight: attack(STRIKES.straight, {
    total: 24, active: [8, 11], ...medium(70), hitstun: 21, blockstun: 14, pushback: 7, cancels,
    root_motion: glide(1, 11, 7),
  }),
  kick: attack(STRIKES.roundKick, {
    total: 24, active: [10, 12], ...medium(60), hitstun: 23, blockstun: 14, pushback: 7,
  }),
  low_jab: attack(STRIKES.lowJab, {
    total: 16, active: [5, 8], ...light(25), hitstun: 12, blockstun: 9, pushback: 8,
  }),
  low_kick: attack(STRIKES.lowKick, {
    total: 28, active: [9, 12], guard: 'low', ...medium(45), hitstun: 19, blockstun: 13, pushback: 8, cancels,
  }),
  sweep: attack(STRIKES.sweep, {
    total: 36, active: [13, 16], guard: 'low', ...heavy(90), knockdown: true, blockstun: 12, pushback: 9,
  }),
  air_punch: attack(STRIKES.divingPunch, {
    total: 25, active: [6, 10], guard: 'high', ...heavy(70), hitstun: 19, blockstun: 14, pushback: 6,
  }),
  air_kick: attack(STRIKES.flyingKick, {
    total: 25, active: [6, 15], guard: 'high', ...medium(60), hitstun: 18, blockstun: 13, pushback: 6,
  }),

  palm: attack({ ...STRIKES.palm, energy: 40 }, {
    total: 36, active: [13, 16], ...special(100), knockdown: true, blockstun: 15, pushback: 10, tears: true,
    root_motion: glide(5, 20, 11),
  }),
  rising_fist: attack({ ...STRIKES.risingFist, energy: 30 }, {
    total: 32, active: [5, 12], ...special(110), blockstun: 18, pushback: 6, invuln: { '1-8': ['strike'] },
    launch: { velocity: [4, -13], juggle_limit: 0 }, landing_recovery: 12,
    root_motion: glide(1, 11, 11), root_motion_y: [0, 0, 0, 0, 0, -10],
  }),
  surge: attack({ ...STRIKES.doublePalm, energy: 56 }, {
    total: 45, active: [11, 15], meter_cost: 100, damage: 240, chip: 60, hitstop: 20, blockstun: 16, pushback: 12,
    tears: true, launch: { velocity: [11, -11], juggle_limit: 0 }, root_motion: glide(2, 22, 13),
  }),
};

/** A plain all-rounder, for an author to make their own. */
export function starterOf({ id, name, color, build: buildName, gear }: Design): Fighter {
  const { build, canvas, stats } = PHYSIQUES[buildName];
  const worn = GEAR_NAMES.filter((each) => gear.includes(each)).map((each) => GEAR[each]);
  return {
    manifest: {
      id,
      name,
      color,
      ...stats,
      jump_velocity: -14,
      jump_speed: 5,
      pre_jump: 4,
      normals: {
        P: 'jab',
        '6P': 'straight',
        '2P': 'low_jab',
        K: 'kick',
        '2K': 'low_kick',
        '3K': 'sweep',
        'j.P': 'air_punch',
        'j.K': 'air_kick',
        ...THROW_BINDINGS,
      },
      command_moves: [
        { motion: [2, 3, 6], button: 'P', move: 'palm' },
        { motion: [6, 2, 3], button: 'P', move: 'rising_fist' },
        { motion: [2, 3, 6, 2, 3, 6], window: 26, button: 'K', move: 'surge' },
      ],
      ...SYSTEM,
    },
    build,
    stance: STANCE,
    canvas,
    looks: { base: { palette: paletteOf(color), gear: worn } },
    moves: MOVES,
  };
}

/** A fighter's whole folder, with PNG frames. */
export async function drawFighter(fighter: Fighter, studio: Studio, onProgress?: OnProgress): Promise<Files> {
  const drawings = [{ ...portraitOf(fighter), stem: 'portrait' }, ...framesOf(fighter)];
  const step = countSteps(drawings.length, onProgress);
  const files: [string, string | Uint8Array][] = dataFiles(fighter);
  for (const drawing of drawings) {
    files.push([`${drawing.stem}.png`, await studio.paint(drawing)]);
    step();
  }
  return withChanges(new Map(), files);
}

export const drawStarter = (design: Design, studio: Studio, onProgress?: OnProgress): Promise<Files> =>
  drawFighter(starterOf(design), studio, onProgress);

import type { ManifestFile, MoveFile } from '../../foitin/files/schema';
import { keyed, MOTIONS } from '../puppet/motions';
import { POSTURES } from '../puppet/postures';
import { STRIKES } from '../puppet/strikes';
import type { MovePlan } from './fighter';
import { attack, movement } from './moves';

/* What the puppet's fighters share: the game's system, as opposed to anyone's moves. */

export const SYSTEM = {
  dashes: { forward: 'dash_f', back: 'dash_b' },
  scaling: [100, 100, 80, 70, 60, 50, 40, 30],
  landing: 3,
  meter: { max: 300, bars: 3 },
  clips: {
    crouch_hit: 'crouch_hit',
    crouch_block: 'crouch_block',
    pre_jump: 'squat',
    landing: 'squat',
    launched: 'launched',
    thrown: 'thrown',
  },
} satisfies Partial<ManifestFile>;

export const THROW_BINDINGS = { 'P+K': 'throw', '4P+K': 'back_throw' };

const UNTOUCHABLE = { hurtboxes: { default: [] } };

export const COMMON_MOVES: Record<string, MovePlan> = {
  idle: movement(MOTIONS.idle, 6, { total: 42, loop: true }),
  walk_f: movement(MOTIONS.walkForward, 6, { total: 30, loop: true }),
  walk_b: movement(MOTIONS.walkBack, 6, { total: 36, loop: true }),
  crouch: movement(MOTIONS.crouch, 2, { total: 44, loop: true }),
  squat: movement(MOTIONS.squat, 1, { total: 4 }),
  jump: movement(MOTIONS.jump, 5, { total: 45 }),
  block: movement(MOTIONS.block, 1, { total: 12 }),
  crouch_block: movement(MOTIONS.crouchBlock, 1, { total: 12 }),
  hit: movement(MOTIONS.hit, 3, { total: 18 }),
  crouch_hit: movement(MOTIONS.crouchHit, 2, { total: 18 }),
  launched: movement(MOTIONS.tumble, 3, { total: 27 }),
  thrown: movement(keyed([0, POSTURES.doubledOver]), 1, { total: 12 }),
  knockdown: movement(MOTIONS.knockdown, 4, { total: 28, ...UNTOUCHABLE }),
  getup: movement(MOTIONS.getUp, 4, { total: 20, ...UNTOUCHABLE }),
};

/** Root motion that waits, then sets off at `speed` and slows to a stop over `ticks`. */
export function glide(wait: number, speed: number, ticks: number): number[] {
  const steps = Array.from({ length: ticks }, (_, tick) => Math.round(2 * speed * (1 - tick / ticks)) / 2);
  return [...Array<number>(wait).fill(0), ...steps];
}

export function dashes(total: number, speed: number): Record<string, MovePlan> {
  return {
    dash_f: movement(MOTIONS.dashForward, 3, { total, root_motion: glide(1, speed, total - 3) }),
    dash_b: movement(MOTIONS.dashBack, 3, {
      total: total + 5,
      invuln: { '1-8': ['throw'] },
      root_motion: glide(1, -0.7 * speed, total),
    }),
  };
}

/** Both throws go on into the fighter's `throw_finish`, whose blow lands `THROW_RELEASE` ticks after the grab. */
export const THROW_RELEASE = 11;

export function throws(damage: number, reach: number): Record<string, MovePlan> {
  const grab = (swap_sides?: true): MovePlan =>
    attack(STRIKES.grab, {
      total: 28,
      active: [5, 8],
      damage,
      hitstop: 10,
      meter_gain: 20,
      throw: { tech_window: 9, release: THROW_RELEASE, move: 'throw_finish', swap_sides },
      hitboxes: { '5-8': [[20, -240, reach - 20, 70]] },
    });
  return { throw: grab(), back_throw: grab(true) };
}

type Strength = Pick<MoveFile, 'damage' | 'hitstop' | 'meter_gain' | 'counter_hit' | 'chip'>;

/** A counter hit does a fifth more damage and stuns for two more ticks. */
const strength =
  (hitstop: number, meter_gain: number) =>
  (damage: number): Strength => ({
    damage,
    hitstop,
    meter_gain,
    counter_hit: { damage: Math.round(damage / 5), hitstun: 2 },
  });

export const light = strength(9, 6);
export const medium = strength(11, 12);
export const heavy = strength(13, 18);

/** Special moves also chip for a quarter of their damage. */
export const special = (damage: number): Strength => ({
  ...strength(12, 24)(damage),
  chip: Math.round(damage / 4),
});

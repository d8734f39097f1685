import * as z from 'zod/mini';
import { LIMITS } from '../game/limits';

/* The values that both a character's files and its gameplay data are made of. */

export const REQUIRED_CLIPS = [
  'idle',
  'walk_f',
  'walk_b',
  'crouch',
  'jump',
  'block',
  'hit',
  'knockdown',
  'getup',
] as const;

/** Each clip that a manifest may add, and the required one that plays without it. */
export const STAND_INS = {
  crouch_hit: 'hit',
  crouch_block: 'block',
  pre_jump: 'crouch',
  landing: 'crouch',
  jump_f: 'jump',
  jump_b: 'jump',
  launched: 'hit',
  thrown: 'hit',
  tech: 'block',
} as const;

export type OptionalClip = keyof typeof STAND_INS;
export type Clip = (typeof REQUIRED_CLIPS)[number] | OptionalClip;

export const OPTIONAL_CLIPS = Object.keys(STAND_INS) as OptionalClip[];

/** Numpad directions, plainest first: level, then down, then up. */
export const DIRECTION_ORDER = [5, 6, 4, 2, 3, 1, 8, 9, 7];

export const GUARDS = ['mid', 'low', 'high', 'unblockable'] as const;
export type Guard = (typeof GUARDS)[number];

export const ATTACK_KINDS = ['strike', 'throw', 'projectile'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

/** The look whose pictures are in a plain `frames/` folder. */
export const BASE_LOOK = 'base';

export const DEFAULTS = {
  gravity: 0.6,
  pushbox: 60,
  cancelWindow: 4,
  motionWindow: 14,
  juggleLimit: 1,
  meter: 100,
  projectileInterval: 4,
} as const;

export const LONGEST_CHARGE = 600;
export const MOST_HITS = 100;
export const MOST_LOOKS = 64;
export const MOST_BINDINGS = 2 * LIMITS.moves;

/** Stops a long list at its first bad entry. */
const ABORT = { abort: true };

const between = (least: number, most: number): z.ZodMiniNumber<number> =>
  z.number().check(z.gte(least, ABORT), z.lte(most, ABORT));

export const whole = (least: number, most: number): z.ZodMiniNumber<number> =>
  z.int().check(z.gte(least, ABORT), z.lte(most, ABORT));

export const name = z.string().check(z.minLength(1, ABORT), z.maxLength(255, ABORT));
export const tick = whole(1, LIMITS.moveTicks);
export const ticks = whole(0, LIMITS.moveTicks);
export const points = whole(0, 1e9);
export const health = whole(1, 1e9);
const distance = between(-100_000, 100_000);
const size = between(0, 100_000);
export const speed = between(-2000, 2000);
export const walkSpeed = between(0, 2000);
export const jumpVelocity = between(-200, 0);
export const gravity = between(0.05, 200);
export const pushbox = between(0, 800);
export const share = between(0, 1);
export const meterBars = whole(1, 20);
export const juggleLimit = whole(0, MOST_HITS);
export const hitCount = whole(1, MOST_HITS);
export const chargeTicks = whole(1, LONGEST_CHARGE);
export const motionWindow = whole(1, 60);

export const offset = z.tuple([distance, distance]);
export const velocity = z.tuple([speed, speed]);
export const rects = z
  .array(z.tuple([distance, distance, size, size]))
  .check(z.maxLength(LIMITS.boxesOnTick));
export const path = z.array(speed).check(z.maxLength(LIMITS.moveTicks));
export const motion = z.array(whole(1, 9)).check(z.minLength(1), z.maxLength(16));
export const scaling = z.array(whole(0, 1000)).check(z.maxLength(MOST_HITS));

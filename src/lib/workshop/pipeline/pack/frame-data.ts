import type { ManifestFile, MoveFile } from '../../../foitin/files/schema';
import { DEFAULTS } from '../../../foitin/values';
import { LIMITS } from '../../../game/limits';
import type { Rect } from '../../../game/scene';
import { glide } from '../../fighter/common';
import { HEIGHTS } from '../design';
import { hitboxesFor, suggestActive } from '../hitbox';
import { hurtboxesFor } from '../hurtboxes';
import { areaOf, type Silhouette } from '../silhouette';
import { DASHES, isAirborne, isAttack } from './roles';

/* Numbers to start from. Lengths are for a fighter of the usual height, and are scaled to this one's. */

const TICK_RATE = 60;

const USUAL_TICKS = new Map([
  ['idle', 48],
  ['walk_f', 32],
  ['walk_b', 36],
  ['crouch', 40],
  ['jump', 45],
  ['knockdown', 30],
  ['pre_jump', 4],
  ['landing', 4],
]);
const ATTACK_TICKS = 24;
const OTHER_TICKS = 20;
const SHORTEST_ATTACK = 12;

const LOOPS = ['idle', 'walk_f', 'walk_b'];
const UNTOUCHABLE = ['knockdown', 'getup'];

const DASH_SPEEDS = new Map([
  [DASHES.forward, 16],
  [DASHES.back, -11],
]);

/** Damage grows with startup. A hit on the last active tick is `mostAdvantage` ahead, which no move can link from. */
const BLOW = {
  damage: 10,
  damagePerTick: 5,
  mostDamage: 150,
  mostAdvantage: 2,
  blockstunLess: 4,
  pushback: 8,
};

const scaled = (length: number, { h }: Rect): number => Math.round((100 * length * h) / HEIGHTS.usual) / 100;

/** Without a frame rate, each frame is held for the whole number of ticks that comes nearest the usual length. */
function totalOf(name: string, frames: number, fps?: number): number {
  const usual = USUAL_TICKS.get(name) ?? (isAttack(name) ? ATTACK_TICKS : OTHER_TICKS);
  const hold = fps && frames > 1 ? TICK_RATE / fps : Math.max(1, Math.round(usual / frames));
  return Math.min(
    LIMITS.moveTicks,
    Math.max(isAttack(name) ? SHORTEST_ATTACK : 1, Math.round(frames * hold)),
  );
}

function blowOf(name: string, shapes: readonly Silhouette[], rest: Rect, total: number): Partial<MoveFile> {
  const [first, last] = suggestActive(shapes, rest, total);
  const hitstun = total - last + BLOW.mostAdvantage;
  const isLow = /sweep|slide|(low|crouch).*kick|^[123]K$/i.test(name);
  return {
    startup: first - 1,
    active: [first, last],
    damage: Math.min(BLOW.mostDamage, BLOW.damage + BLOW.damagePerTick * first),
    hitstun,
    blockstun: Math.max(1, hitstun - BLOW.blockstunLess),
    pushback: Math.ceil(scaled(BLOW.pushback, rest)),
    guard: isAirborne(name) ? 'high' : isLow ? 'low' : undefined,
    knockdown: /sweep/i.test(name) || undefined,
    hitboxes: hitboxesFor(shapes, rest, total, [[first, last]]),
  };
}

export function startingData(
  name: string,
  shapes: readonly Silhouette[],
  rest: Rect,
  fps?: number,
): MoveFile {
  const total = totalOf(name, shapes.length, fps);
  const dash = DASH_SPEEDS.get(name);
  const data: MoveFile = {
    name,
    total,
    loop: LOOPS.includes(name) || undefined,
    root_motion: dash === undefined ? undefined : glide(0, scaled(dash, rest), total),
    ...(isAttack(name) && blowOf(name, shapes, rest, total)),
  };
  return { ...data, hurtboxes: UNTOUCHABLE.includes(name) ? { default: [] } : hurtboxesFor(shapes, data) };
}

const STATS = { health: 1000, walk: 3.2, back: 2.6, jump: -13.5 };
const BOUNDS = { gravity: 0.05, jump: -200, pushbox: 800 };

/** The pushbox is the body's mean width, which a wide stance or a scarf adds little to. */
export function startingStats(rest: Silhouette, bounds: Rect): ManifestFile {
  return {
    health: STATS.health,
    walk_speed: scaled(STATS.walk, bounds),
    back_speed: scaled(STATS.back, bounds),
    jump_velocity: Math.max(BOUNDS.jump, scaled(STATS.jump, bounds)),
    gravity: Math.max(BOUNDS.gravity, scaled(DEFAULTS.gravity, bounds)),
    pushbox: Math.min(BOUNDS.pushbox, Math.round(areaOf(rest) / bounds.h)),
  };
}

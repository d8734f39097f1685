import { BallPose, isRadial, ItrKind, State } from '../model/names';
import { goTo, whole, type Entity } from './entity';
import type { Touch } from './touches';
import { LAST_LIGHT_TUMBLE } from './weapons';
import { between, inSlot, startRest, type World } from './world';

/* What every hit has in common, whoever or whatever takes it. */

export const HIT_LAG = 3;

/** A hit with this bdefend goes through armour and destroys a weapon. */
export const SHATTERING = 100;

export const SHORTEST_REST = 4;

const DEFAULT_LAUNCH = -7;
const LEAST_KNOCK_BACK = 5;
const SLAM = 12;
const DEFLECTED_VY = -4;

/** The game keeps a vrest in a signed byte, so 300 lasts 44 ticks and 200 none. */
export function rest(world: World, attacker: Entity, victim: Entity, vrest: number): void {
  const ticks = (vrest << 24) >> 24;
  if (ticks > 0) startRest(world, attacker, victim, ticks);
}

export const arestOf = ({ arest, vrest }: Touch['blow']): number =>
  arest < SHORTEST_REST && vrest === 0 ? SHORTEST_REST : arest;

/** The way that a positive dvx sends the victim. */
export function pushDirection({ attacker, victim, itr, blow }: Touch): number {
  if (attacker.frame.state === State.heavyInAir) return attacker.x < victim.x ? 1 : -1;
  if (isRadial(blow.effect)) return attacker.x < victim.x ? -1 : 1;
  if (itr.kind === ItrKind.thrownBody && attacker.vx !== 0) return Math.sign(attacker.vx);
  return attacker.facing;
}

/** The sideways push of a hit that knocks down, which never leaves its victim on the spot. */
export function knockBack(touch: Touch): number {
  const { attacker, victim, blow } = touch;
  if (blow.dvx === 0 && Math.abs(victim.vx) < LEAST_KNOCK_BACK) return LEAST_KNOCK_BACK * attacker.facing;
  return blow.dvx * pushDirection(touch);
}

export function push(victim: Entity, dvx: number): void {
  victim.pushX += dvx;
  victim.hits++;
}

export function launch(victim: Entity, dvy: number): void {
  victim.pushY += dvy || DEFAULT_LAUNCH;
  if (dvy > 0 && whole(victim.y) + victim.pushY > 0) victim.pushY = SLAM;
}

/** What landing a hit, blocked or not, does to the attacker. */
export function recoil(world: World, { attacker, victim }: Touch, lag: number): void {
  attacker.lag = lag;
  const holder = inSlot(world, attacker.holder);
  if (holder && holder.lag >= 0) holder.lag = lag;

  if (attacker.frame.state === State.ballFlying) {
    goTo(attacker, BallPose.hitting);
    attacker.age = attacker.vx = 0;
  } else if (attacker.frame.state === State.lightThrown) {
    attacker.frame = attacker.form.frames[between(world, 0, LAST_LIGHT_TUMBLE)] ?? attacker.form.idle;
    attacker.vx = -victim.pushX / 2;
    attacker.vy = DEFLECTED_VY;
  }
}

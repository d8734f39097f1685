import type { Frame } from '../model/frame';
import { Effect, isFire, isIce, isRadial, Pose, State } from '../model/names';
import { report, type Stun } from './conduct';
import { clamp, goTo, isGrounded, NOBODY, restartAt, whole, type Entity } from './entity';
import { hitObject } from './hit-object';
import {
  arestOf,
  HIT_LAG,
  knockBack,
  launch,
  push,
  pushDirection,
  recoil,
  rest,
  SHATTERING,
  SHORTEST_REST,
} from './impact';
import type { Touch } from './touches';
import { injure } from './vitals';
import { knockHeavyLoose } from './weapons';
import type { World } from './world';

const BLOCK = { strongest: 60, lag: 5, injuryDivisor: 10, breaksAbove: 30, longestRest: 12 };
const GUARD_AFTER_HIT = 45;

/** The fall meter rounds up to these, each with its own reaction. Above the last is a knock-down. */
const FALL = { flinch: 20, hurt: 40, stun: 60 };

const LAST_ELEMENTAL_EFFECT = 39;

const UNARMOURED_STATES: readonly number[] = [
  State.brokenDefence,
  State.injured,
  State.falling,
  State.frozen,
  State.lying,
  State.stunned,
  State.burning,
];

function isDefended({ attacker, victim, blow }: Touch): boolean {
  if (victim.frame.state !== State.defending || victim.hp <= 0 || blow.bdefend > BLOCK.strongest)
    return false;
  return attacker.facing !== victim.facing || blow.dvx < 0 || attacker.form.rules.blockedFromBehind;
}

const isElemental = (effect: number): boolean =>
  effect === Effect.fire ||
  effect === Effect.ice ||
  (effect >= Effect.spreadingFire && effect <= LAST_ELEMENTAL_EFFECT);

const isAtEase = ({ number, state }: Frame): boolean =>
  number < Pose.swing || state === State.jumping || state === State.dashing || state === State.defending;

export function hasArmour({ form, frame, guard, armoured }: Entity): boolean {
  const { armour } = form.rules;
  if (!armour || !armoured || guard > armour.guardLimit || UNARMOURED_STATES.includes(frame.state))
    return false;
  return armour.whileAttacking || isAtEase(frame);
}

function isArmoured({ attacker, victim, blow }: Touch): boolean {
  if (!hasArmour(victim) || blow.bdefend === SHATTERING || attacker.form.rules.piercesArmour) return false;
  return victim.form.rules.armour!.stopsFireAndIce || !isElemental(blow.effect);
}

function reactToBlock(victim: Entity): Stun {
  if (!isGrounded(victim)) return 'blockstun';
  if (victim.guard > BLOCK.breaksAbove) {
    restartAt(victim, Pose.brokenDefence);
    return 'guard-broken';
  }
  if (victim.frame.number === Pose.defend) victim.frame = victim.form.frames[Pose.blocked] ?? victim.frame;
  victim.age = 0;
  return 'blockstun';
}

function block(world: World, touch: Touch, byArmour: boolean): void {
  const { attacker, victim, blow } = touch;
  const damage = whole(blow.injury / BLOCK.injuryDivisor);
  injure(world, victim, damage);
  victim.guard += blow.bdefend;
  victim.lag = -BLOCK.lag;
  const inFull = !isGrounded(victim) || isRadial(blow.effect) || attacker.frame.state === State.heavyInAir;
  push(victim, (inFull ? blow.dvx : whole(blow.dvx / 2)) * pushDirection(touch));

  attacker.arest = Math.min(arestOf(blow), BLOCK.longestRest);
  if (blow.vrest > 0) rest(world, attacker, victim, clamp(blow.vrest, SHORTEST_REST, BLOCK.longestRest));
  recoil(world, touch, HIT_LAG);

  const stun = byArmour ? null : reactToBlock(victim);
  const detail = stun === 'guard-broken' ? 'guard-break' : byArmour ? 'armour' : null;
  report(world, attacker, victim, { stun, detail, damage }, touch);
}

function isKnockedDown(victim: Entity): boolean {
  const { frame, seen } = victim;
  const isIced = frame.state === State.frozen || seen?.state === State.frozen;
  if (victim.hp <= 0 || frame.state === State.falling || isIced) return true;
  return victim.fall > (isGrounded(victim) ? FALL.stun : FALL.flinch);
}

function knockDown(touch: Touch): void {
  const { victim, blow } = touch;
  victim.fall = 0;
  push(victim, knockBack(touch));
  launch(victim, blow.dvy);
  goTo(victim, victim.pushX * victim.facing > 0 ? Pose.fallForward : Pose.fallBackward);
}

function stagger(touch: Touch): void {
  const { attacker, victim, blow } = touch;
  push(victim, blow.dvx * pushDirection(touch));
  if (victim.fall <= 0) return;
  victim.fall = Math.ceil(victim.fall / FALL.flinch) * FALL.flinch;

  const fromFront = attacker.facing !== victim.facing;
  const { held } = victim.frame;
  if (held && victim.captor !== NOBODY) {
    const number = fromFront ? held.fronthurtact : held.backhurtact;
    if (number !== 0) goTo(victim, number);
  } else if (victim.fall === FALL.stun) goTo(victim, Pose.stunned);
  else if (victim.fall === FALL.flinch && isGrounded(victim)) goTo(victim, Pose.flinch);
  else goTo(victim, fromFront ? Pose.hurtFromFront : Pose.hurtFromBehind);
}

/** Gives the stun that the hit ends in: fire always floors its victim, and ice holds it where it is. */
function applyEffect(victim: Entity, effect: number, wasFrozen: boolean, stun: Stun): Stun {
  if (isFire(effect) && victim.form.frames[Pose.burning]) {
    restartAt(victim, Pose.burning);
    victim.facing = victim.pushX < 0 ? 1 : -1;
    return 'knockdown';
  }
  if (isIce(effect) && !wasFrozen && victim.form.frames[Pose.frozen]) {
    restartAt(victim, Pose.frozen);
    return 'hitstun';
  }
  return stun;
}

function strike(world: World, touch: Touch): void {
  const { attacker, victim, blow } = touch;
  const wasFrozen = victim.frame.state === State.frozen;
  injure(world, victim, blow.injury);
  victim.guard = GUARD_AFTER_HIT;
  victim.fall += blow.fall || FALL.flinch;
  victim.lag = -HIT_LAG;

  let stun: Stun = victim.captor === NOBODY ? 'hitstun' : 'grabbed';
  if (isKnockedDown(victim)) {
    knockDown(touch);
    stun = 'knockdown';
  } else stagger(touch);
  stun = applyEffect(victim, blow.effect, wasFrozen, stun);
  report(world, attacker, victim, { stun, detail: null, damage: blow.injury }, touch);

  const { onCleanHit } = attacker.form.rules;
  if (onCleanHit === 'vanish' && !attacker.form.isCharacter) attacker.gone = true;
  if (onCleanHit === 'expire') attacker.hp = 0;
}

/** An attack (itr kind 0, or one that acts as it) meeting a character or an object. */
export function hit(world: World, touch: Touch): void {
  const { attacker, victim, blow } = touch;
  if (victim.form.isCharacter) {
    knockHeavyLoose(world, victim, attacker);
    if (isDefended(touch)) return block(world, touch, false);
    if (isArmoured(touch)) return block(world, touch, true);
    strike(world, touch);
  } else hitObject(world, touch);

  attacker.arest = arestOf(blow);
  rest(world, attacker, victim, blow.vrest);
  recoil(world, touch, attacker.lag < 0 ? attacker.lag : HIT_LAG);
}

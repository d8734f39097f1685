import { opponentOf, type Player } from '../../game/player';
import type { Contact, Phase } from '../../game/ruleset';
import { type Frame } from '../model/frame';
import { State } from '../model/names';
import { isFighter, isGrounded, NOBODY, whole, type Entity } from './entity';
import type { World } from './world';

/* LF2 has no notion of a move, a combo or a stun. This is the lab's record of them; it changes no rule. */

export type Stun = Extract<Phase, 'hitstun' | 'blockstun' | 'guard-broken' | 'grabbed' | 'knockdown'>;

/** The trigger of a move that a state's own controls start, as opposed to a tag. */
export const BUILT_IN = '';

export class Conduct {
  phase: Phase = 'free';
  frozen = false;
  /** Whether blinking protected the fighter on this tick, which it does until after the contacts. */
  blinked = false;
  /** The first frame of the move that began on this tick, and the keys that began it. */
  began: Frame | null = null;
  trigger = BUILT_IN;
  /** The name of the move before that one. */
  interrupted = '';
  /** What keeps the fighter from acting, from a contact until the controls answer again. */
  stun: Stun | null = null;
  /** Whether the move has had an active tick. */
  hasStruck = false;
  /** Whether something that the move let loose is on its first tick. */
  releasing = false;
  combo = 0;
  /** The move that last touched the fighter, which a hard landing counts toward. */
  lastHitBy = '';
  lastStunned = 0;

  copy(): Conduct {
    const conduct = new Conduct();
    conduct.phase = this.phase;
    conduct.frozen = this.frozen;
    conduct.blinked = this.blinked;
    conduct.began = this.began;
    conduct.trigger = this.trigger;
    conduct.interrupted = this.interrupted;
    conduct.stun = this.stun;
    conduct.hasStruck = this.hasStruck;
    conduct.releasing = this.releasing;
    conduct.combo = this.combo;
    conduct.lastHitBy = this.lastHitBy;
    conduct.lastStunned = this.lastStunned;
    return conduct;
  }
}

/**
 * Whether the state's built-in controls answer on the next tick. Keys are read during lag too, but what they start
 * waits for the lag to end, so its last tick is the first that counts.
 */
export function canAct(fighter: Entity): boolean {
  const { answers } = fighter.frame;
  if (answers === 'never' || fighter.hp <= 0 || Math.abs(fighter.lag) > 1) return false;
  return answers === 'always' || !isGrounded(fighter);
}

function release(conduct: Conduct): void {
  conduct.stun = null;
  conduct.hasStruck = conduct.releasing = false;
}

export function openTick(conduct: Conduct, fighter: Entity): void {
  conduct.began = null;
  conduct.frozen = fighter.lag !== 0;
  conduct.blinked = fighter.blink !== 0;
  if (canAct(fighter)) release(conduct);
}

/** Records that the object's current frame is the first of a move. */
export function beginMove(world: World, entity: Entity, trigger: string): void {
  const interrupted = entity.move;
  entity.move = entity.frame.move;
  if (!isFighter(entity)) return;
  const conduct = world.conduct[entity.slot];
  release(conduct);
  conduct.began = entity.frame;
  conduct.trigger = trigger;
  conduct.interrupted = interrupted;
}

export function noteRelease(world: World, entity: Entity): void {
  if (isFighter(entity)) world.conduct[entity.slot].releasing = true;
}

function phaseOf(conduct: Conduct, { frame, weapon }: Entity): Phase {
  if (conduct.stun) return conduct.stun;
  const swings = weapon !== NOBODY && frame.wpoint !== null && frame.wpoint.attacking > 0;
  if (frame.strikes || swings || conduct.releasing) return 'active';
  if (frame.isUpright) return 'free';
  if (conduct.hasStruck) return 'recovery';
  if (frame.threatens) return 'startup';
  return frame.state === State.defending ? 'free' : 'movement';
}

/** Names the tick after the frame that acted on it, so it runs before the clock moves on. */
export function notePhase(world: World, conduct: Conduct, fighter: Entity): void {
  const { state } = fighter.frame;
  if (state === State.falling || state === State.lying) conduct.stun = 'knockdown';
  if (conduct.stun) conduct.lastStunned = world.tick;
  conduct.phase = phaseOf(conduct, fighter);
  if (conduct.phase === 'active') conduct.hasStruck = true;
}

/** A fighter who was hit on this tick keeps the phase that it was hit in, which was noted before the contact. */
export function closeTick(world: World, conduct: Conduct, fighter: Entity): void {
  if (conduct.lastStunned !== world.tick) notePhase(world, conduct, fighter);
  conduct.releasing = false;
}

/** How a contact went for its victim. Armour leaves no stun. */
interface Outcome {
  stun: Stun | null;
  detail: Contact['detail'];
  damage: number;
}

/** Where a contact took place. */
interface Spot {
  x: number;
  y: number;
}

const isBlock = ({ stun }: Outcome): boolean =>
  stun === null || stun === 'blockstun' || stun === 'guard-broken';

function record(world: World, victim: Entity, outcome: Outcome, spot: Spot, projectile: boolean): void {
  const conduct = world.conduct[victim.slot];
  const blocked = isBlock(outcome);
  if (blocked || !conduct.stun) conduct.combo = 0;
  if (!blocked) conduct.combo++;
  const contact: Contact = {
    attacker: opponentOf(victim.slot as Player),
    move: conduct.lastHitBy,
    result: blocked ? 'block' : 'hit',
    detail: outcome.detail,
    damage: outcome.damage,
    combo: blocked ? 1 : conduct.combo,
    knockdown: outcome.stun === 'knockdown',
    projectile,
    x: whole(spot.x),
    y: whole(spot.y),
    z: whole(victim.z),
  };
  world.contacts = [...world.contacts, contact];
}

/** Tells the lab of a contact, if it is one player's against the other's fighter. */
export function report(world: World, attacker: Entity, victim: Entity, outcome: Outcome, spot: Spot): void {
  if (!isFighter(victim)) return;
  const conduct = world.conduct[victim.slot];
  const byOpponent = attacker.owner !== null && attacker.owner !== victim.slot;
  conduct.lastHitBy = byOpponent ? attacker.move : '';
  if (byOpponent) record(world, victim, outcome, spot, !isFighter(attacker) && attacker.holder === NOBODY);
  if (outcome.stun === null) return;
  conduct.stun = outcome.stun;
  conduct.lastStunned = world.tick;
}

/** Damage that an earlier contact left to come, such as the landing after a throw, counts for that move. */
export function reportAftermath(world: World, victim: Entity, damage: number): void {
  if (!isFighter(victim) || world.conduct[victim.slot].lastHitBy === '') return;
  record(world, victim, { stun: 'knockdown', detail: null, damage }, victim, false);
}

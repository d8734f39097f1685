import type { Facing } from '../../game/input';
import { opponentOf, type Player } from '../../game/player';
import type { Contact } from '../../game/ruleset';
import type { Kit } from '../kit';
import type { Hit, Move } from '../move';
import { toPixels } from '../units';
import type { Spot } from './overlap';
import { ACROSS, UPRIGHT } from './pad';
import { juggle, knockDown, push, stun } from './reactions';
import type { Fighter, Projectile, Rules, State } from './state';
import { wear } from './wardrobe';

/** An attack that has reached the opponent, judged before anything on its tick is applied. */
export interface Blow {
  attacker: Player;
  move: Move;
  hit: Hit;
  projectile: Projectile | null;
  spot: Spot;
  /** Which way it sends the defender. */
  away: Facing;
  outcome: 'hit' | 'counter' | 'block' | 'throw';
}

const isInCombo = ({ mode }: Fighter): boolean => mode === 'hitstun' || mode === 'launched';

function blocks(defender: Fighter, { guard }: Hit, away: Facing): boolean {
  const { direction } = defender.pad;
  if ((defender.mode !== 'free' && defender.mode !== 'blockstun') || ACROSS[direction] !== away) return false;
  return guard === 'mid' || guard === (UPRIGHT[direction] < 0 ? 'low' : 'high');
}

/** What becomes of a strike or a projectile. `away` leads away from the attacking fighter. */
export function judge(defender: Fighter, hit: Hit, away: Facing, rules: Rules): Blow['outcome'] {
  if (blocks(defender, hit, away)) return 'block';
  const isAttacking = defender.phase === 'startup' || defender.phase === 'active';
  return isAttacking || (rules.counter && !isInCombo(defender)) ? 'counter' : 'hit';
}

export function report(state: State, contact: Contact): void {
  state.contacts = [...state.contacts, contact];
}

export const contactOf = ({ attacker, move, projectile, spot, outcome }: Blow): Contact => ({
  attacker,
  move: move.name,
  result: outcome === 'block' ? 'block' : 'hit',
  detail: outcome === 'counter' || outcome === 'throw' ? outcome : null,
  damage: 0,
  combo: 1,
  knockdown: false,
  projectile: projectile !== null,
  x: toPixels(spot.x),
  y: toPixels(spot.y),
  z: 0,
});

export function scaled(damage: number, combo: number, { scaling }: Kit): number {
  if (scaling.length === 0) return damage;
  return Math.floor((damage * scaling[Math.min(combo, scaling.length) - 1]) / 100);
}

function reactToBlock(defender: Fighter, kit: Kit, hit: Hit): void {
  defender.crouching = UPRIGHT[defender.pad.direction] < 0;
  if (defender.health === 0) knockDown(defender, kit);
  else
    stun(defender, 'blockstun', hit.blockstun, defender.crouching ? kit.clips.crouch_block : kit.clips.block);
}

function reactToHit(defender: Fighter, kit: Kit, { hit, away, outcome }: Blow): void {
  if (hit.launch || defender.mode === 'launched') return juggle(defender, kit, hit, away);
  if (hit.knockdown || defender.health === 0) return knockDown(defender, kit);
  const ticks = hit.hitstun + (outcome === 'counter' ? hit.counterStun : 0);
  stun(defender, 'hitstun', ticks, defender.crouching ? kit.clips.crouch_hit : kit.clips.hit);
}

/** Applies a blow to both fighters, and reports it. */
export function land(state: State, rules: Rules, blow: Blow): void {
  const { hit, outcome } = blow;
  const target = opponentOf(blow.attacker);
  const [attacker, attackerKit] = [state.fighters[blow.attacker], rules.kits[blow.attacker]];
  const [defender, kit] = [state.fighters[target], rules.kits[target]];
  const isBlocked = outcome === 'block';
  const contact = contactOf(blow);

  if (isBlocked) {
    contact.damage = hit.chip;
  } else {
    contact.combo = defender.combo = isInCombo(defender) ? defender.combo + 1 : 1;
    const damage = hit.damage + (outcome === 'counter' ? hit.counterDamage : 0);
    contact.damage = scaled(damage, contact.combo, attackerKit);
  }
  defender.health = Math.max(defender.health - contact.damage, rules.survive ? 1 : 0);
  wear(defender, kit, hit.tears && !isBlocked);

  if (isBlocked) reactToBlock(defender, kit, hit);
  else reactToHit(defender, kit, blow);
  push(defender, blow.away, hit.launch && !isBlocked ? 0 : hit.pushback, blow.projectile === null);

  const gain = isBlocked ? hit.meterGain >> 1 : hit.meterGain;
  attacker.meter = Math.min(attacker.meter + gain, attackerKit.meter);
  state.hitstop = Math.max(state.hitstop, hit.hitstop);
  contact.knockdown = defender.mode === 'down' || defender.mode === 'launched';
  report(state, contact);
}

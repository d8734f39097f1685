import { NEUTRAL, type Input } from '../../game/input';
import { opponentOf, PLAYERS, type Player } from '../../game/player';
import type { Kit } from '../kit';
import { PIXEL } from '../units';
import { contactOf, land, report, type Blow } from './blows';
import { PUSHBOX_HEIGHT } from './motion';
import { buttonsToInput, findPress, NO_PRESS, spend, unspend } from './pad';
import { push, stun } from './reactions';
import { isStunned, NONE, reverse, towardOpponent, type Fighter, type Rules, type State } from './state';

const TECH_TICKS = 16;
const TECH_PUSHBACK = 12 * PIXEL;

/** A ground throw takes a grounded fighter and an air throw an airborne one, neither of them in stun. */
export function isThrowable(victim: Fighter, thrower: Fighter): boolean {
  if (isStunned(victim) || victim.mode === 'pre-jump') return false;
  return victim.y < 0 === thrower.isAirMove;
}

/** Parts the fighters, neither ahead of the other. */
export function breakThrows(state: State, rules: Rules, blows: Blow[]): void {
  for (const player of PLAYERS) {
    const fighter = state.fighters[player];
    stun(fighter, 'tech', TECH_TICKS, rules.kits[player].clips.tech);
    push(fighter, reverse(towardOpponent(state, player)), TECH_PUSHBACK, true);
    fighter.crouching = false;
  }
  for (const blow of blows) report(state, { ...contactOf(blow), result: 'block', detail: 'tech' });
}

/** The blow that the held throw will end in. */
function heldBlow(state: State, rules: Rules, attacker: Player): Blow {
  const thrower = state.fighters[attacker];
  const victim = state.fighters[opponentOf(attacker)];
  const move = rules.kits[attacker].moves[thrower.holding];
  return {
    attacker,
    move,
    hit: move.hits[thrower.holdingHit],
    projectile: null,
    spot: { x: victim.x, y: victim.y - PUSHBOX_HEIGHT },
    away: towardOpponent(state, attacker),
    outcome: 'throw',
  };
}

function release(state: State, rules: Rules, attacker: Player): void {
  const thrower = state.fighters[attacker];
  const victim = state.fighters[opponentOf(attacker)];
  if (rules.kits[attacker].moves[thrower.holding].grab!.swapsSides) {
    [thrower.x, victim.x] = [victim.x, thrower.x];
    state.side = reverse(state.side);
  }
  land(state, rules, heldBlow(state, rules, attacker));
  thrower.holding = NONE;
  thrower.connected = true;
}

/** Takes hold of the opponent. */
export function grab(state: State, rules: Rules, blow: Blow): void {
  const { attacker, move, hit } = blow;
  const { techWindow, release: holdTicks, move: followUp } = move.grab!;
  const thrower = state.fighters[attacker];
  const victim = state.fighters[opponentOf(attacker)];
  const kit = rules.kits[opponentOf(attacker)];

  // A throw of one's own, just begun, is as good as the tech; a punished attack leaves no chance of one.
  const isThrowing = victim.phase === 'startup' && Boolean(kit.moves[victim.move].grab?.techWindow);
  if (techWindow > 0 && isThrowing) return breakThrows(state, rules, [blow]);
  const canTech = victim.phase !== 'recovery';
  // The first button of a chord may have just started a normal.
  if (victim.started !== NONE) unspend(victim.pad, kit.bindings[victim.started].buttons);

  stun(victim, 'grabbed', Math.max(holdTicks, techWindow), kit.clips.thrown);
  push(victim, blow.away, 0, false);
  victim.techLeft = canTech ? techWindow : 0;
  victim.crouching = false;

  thrower.holding = move.index;
  thrower.holdingHit = move.hits.indexOf(hit);
  thrower.hasGrabbed = true;
  thrower.isAirMove = false;
  thrower.nextClip = followUp ?? NONE;
  if (victim.left === 0) release(state, rules, attacker);
}

function takeTech({ pad }: Fighter, kit: Kit, rules: Rules): boolean {
  for (const buttons of kit.techButtons) {
    const press = findPress(pad, buttons, rules.buffer);
    if (press === NO_PRESS) continue;
    spend(pad, press);
    return true;
  }
  return false;
}

/** Plays a tick of a throw's hold: the victim escapes, or is thrown when the time is up. */
export function hold(state: State, rules: Rules, attacker: Player): void {
  const victim = state.fighters[opponentOf(attacker)];
  if (victim.techLeft > 0) {
    victim.techLeft--;
    if (takeTech(victim, rules.kits[opponentOf(attacker)], rules)) {
      return breakThrows(state, rules, [heldBlow(state, rules, attacker)]);
    }
  }
  if (victim.left === 0) release(state, rules, attacker);
}

/** What to press on the next tick to escape. A button that is still down has to come up first. */
export function techInput(victim: Fighter, kit: Kit): Input {
  if (victim.techLeft === 0) return NEUTRAL;
  return kit.techButtons.map(buttonsToInput).find((input) => !(input & victim.pad.input)) ?? NEUTRAL;
}

import { opponentOf, type Player } from '../../game/player';
import { KIND_BITS, type LocalBox } from '../move';
import { judge, land, type Blow } from './blows';
import { findOverlap } from './overlap';
import { frameOf, isArmed, moveOf, spendHit } from './projectiles';
import { NONE, towardOpponent, type Rules, type State } from './state';
import { breakThrows, grab, hold, isThrowable } from './throws';

function hurtboxesOf(state: State, rules: Rules, player: Player): readonly LocalBox[] {
  const { move, tick } = state.fighters[player];
  return rules.kits[player].moves[move].frames[tick].hurtboxes;
}

function findBodyBlow(state: State, rules: Rules, attacker: Player): Blow | null {
  const fighter = state.fighters[attacker];
  if (fighter.phase !== 'active') return null;
  const move = rules.kits[attacker].moves[fighter.move];
  const frame = move.frames[fighter.tick];
  if (frame.hit < fighter.hitsSpent) return null;

  const target = opponentOf(attacker);
  const defender = state.fighters[target];
  if (defender.invulnerable & (move.grab ? KIND_BITS.throw : KIND_BITS.strike)) return null;
  if (move.grab && !isThrowable(defender, fighter)) return null;
  const spot = findOverlap(frame.hitboxes, fighter, hurtboxesOf(state, rules, target), defender);
  if (spot === null) return null;

  const hit = move.hits[frame.hit];
  const away = towardOpponent(state, attacker);
  const outcome = move.grab ? 'throw' : judge(defender, hit, away, rules);
  return { attacker, move, hit, projectile: null, spot, away, outcome };
}

function findProjectileBlow(state: State, rules: Rules, attacker: Player): Blow | null {
  const target = opponentOf(attacker);
  const defender = state.fighters[target];
  if (defender.invulnerable & KIND_BITS.projectile) return null;
  const kit = rules.kits[attacker];
  for (const projectile of state.fighters[attacker].projectiles) {
    if (!isArmed(projectile)) continue;
    const frame = frameOf(projectile, kit);
    const spot = findOverlap(frame.hitboxes, projectile, hurtboxesOf(state, rules, target), defender);
    if (spot === null) continue;

    const full = moveOf(projectile, kit).hits[frame.hit];
    const hit = projectile.hitsLeft > 1 ? { ...full, knockdown: false, tears: false, launch: null } : full;
    const outcome = judge(defender, hit, towardOpponent(state, attacker), rules);
    const move = kit.moves[projectile.source];
    return { attacker, move, hit, projectile, spot, away: projectile.facing, outcome };
  }
  return null;
}

/** A fighter takes one blow a tick. A projectile that comes with another blow lands on the tick after. */
function findBlow(state: State, rules: Rules, attacker: Player): Blow | null {
  const blow = findBodyBlow(state, rules, attacker);
  if (blow !== null || state.fighters[attacker].projectiles.length === 0) return blow;
  return findProjectileBlow(state, rules, attacker);
}

/** Uses up the attack, and opens its cancel window. */
function credit(state: State, rules: Rules, { attacker, move, hit, projectile }: Blow): void {
  const fighter = state.fighters[attacker];
  if (projectile) spendHit(projectile, rules.kits[attacker]);
  else fighter.hitsSpent = move.hits.indexOf(hit) + 1;
  const isStillInMove = fighter.mode === 'move' && fighter.move === move.index;
  if (isStillInMove && fighter.tick >= (projectile?.age ?? 0)) fighter.connected = true;
}

/** Of two throws, one that cannot be escaped beats one that can. Two of a kind break each other. */
function resolveThrows(state: State, rules: Rules, blows: Blow[]): void {
  const inescapable = blows.filter(({ move }) => move.grab!.techWindow === 0);
  if (blows.length === 1) grab(state, rules, blows[0]);
  else if (inescapable.length === 1) grab(state, rules, inescapable[0]);
  else breakThrows(state, rules, blows);
}

/** Tests both fighters' attacks on the same positions, then applies them. A strike beats a throw. */
export function resolveHits(state: State, rules: Rules): void {
  if (state.fighters[0].holding !== NONE) return hold(state, rules, 0);
  if (state.fighters[1].holding !== NONE) return hold(state, rules, 1);

  const first = findBlow(state, rules, 0);
  const second = findBlow(state, rules, 1);
  if (first === null && second === null) return;

  const blows = [first, second].filter((blow) => blow !== null);
  const strikes = blows.filter(({ outcome }) => outcome !== 'throw');
  if (strikes.length === 0) return resolveThrows(state, rules, blows);
  for (const blow of strikes) credit(state, rules, blow);
  for (const blow of strikes) land(state, rules, blow);
}

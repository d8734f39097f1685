import { DOWN, type Input } from '../game/input';
import type { Player } from '../game/player';
import type { Contact, Match } from '../game/ruleset';
import { contactOn, stepAs } from './play';

/**
 * The input that keeps the player from being hit on the next tick: `mine` when nothing is about to land or nothing
 * helps, otherwise a guard. Guarding only on the tick of contact is what keeps a dummy from walking away.
 */
export function guarded(match: Match, state: unknown, player: Player, mine: Input, theirs: Input): Input {
  const outcome = (input: Input): Contact | undefined => {
    const next = match.copy(state);
    stepAs(match, next, player, input, theirs);
    return contactOn(match, next, player);
  };

  const threat = outcome(mine);
  if (threat?.result !== 'hit' || threat.detail === 'throw') return mine;

  const changesStance = (guard: Input): number => Number((guard & DOWN) !== (mine & DOWN));
  const guards = match.guards(state, player).toSorted((a, b) => changesStance(a) - changesStance(b));
  const outcomes = guards.map(outcome);
  const blocking = outcomes.findIndex((contact) => contact?.result === 'block');
  // At the very tip of an attack, holding back steps out of its range instead.
  return guards[blocking] ?? guards[outcomes.indexOf(undefined)] ?? mine;
}

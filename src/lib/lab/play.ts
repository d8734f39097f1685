import type { Input } from '../game/input';
import type { Player } from '../game/player';
import type { Contact, Match } from '../game/ruleset';
import type { Setup } from '../game/setup';

export const matchOf = (setup: Setup): Match => setup.characters[0].ruleset.match(setup);

/** Plays one tick, with the inputs named from one player's side. */
export function stepAs(match: Match, state: unknown, player: Player, mine: Input, theirs: Input): void {
  if (player === 0) match.step(state, mine, theirs);
  else match.step(state, theirs, mine);
}

/** What landed on the player on the tick just played. */
export const contactOn = (match: Match, state: unknown, player: Player): Contact | undefined =>
  match.contacts(state).findLast((contact) => contact.attacker !== player);

/** Hitstop that holds both fighters is left out of every figure. */
export const isHitstop = (match: Match, state: unknown): boolean =>
  match.isFrozen(state, 0) && match.isFrozen(state, 1);

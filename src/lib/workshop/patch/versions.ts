import type { Character, CharacterData } from '../../game/character';
import { hashOf } from '../../game/identity';
import type { Pair } from '../../game/player';
import { InputError } from '../../game/problem';

/** Whether a fighter in a replay is some version of the character that is being patched. */
export const isVersionOf = (fighter: CharacterData, versions: Pair<Character>): boolean =>
  versions.some(
    ({ data }) =>
      data.ruleset === fighter.ruleset && (data.id === fighter.id || hashOf(data) === hashOf(fighter)),
  );

export function requireOneGame([before, after]: Pair<Character>): void {
  if (before.ruleset === after.ruleset) return;
  const [first, second] = [before, after].map(({ data, ruleset }) => `${data.name} is from ${ruleset.name}`);
  throw new InputError(`${first} and ${second}; patch notes need two characters of one game.`);
}

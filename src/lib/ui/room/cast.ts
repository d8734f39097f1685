import { roster, type Entry } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import type { Pair } from '$lib/game/player';
import { InputError } from '$lib/game/problem';

/** For each player, ids in order of preference. */
export type Wishes = Pair<readonly (string | undefined)[]>;

export const entryOf = (id: string | undefined): Entry | undefined =>
  roster.entries.find((entry) => entry.id === id);

export function requireEntry(id: string): Entry {
  const entry = entryOf(id);
  if (!entry) throw new InputError(`There is no character “${id}” here. Import it in the Library.`);
  return entry;
}

/** Two characters of one game: each player's first wish that is in it, or else whoever is listed first. */
export function loadCast(ruleset: string, wishes: Wishes): Promise<Pair<Character>> {
  const ids = roster.entries.filter((entry) => entry.ruleset === ruleset).map(({ id }) => id);
  const [first, second] = wishes.map((wished) => wished.find((id) => id !== undefined && ids.includes(id)));
  const besides = (taken: string | undefined): string => ids.find((id) => id !== taken) ?? ids[0];
  const firstId = first ?? besides(second);
  return Promise.all([roster.load(firstId), roster.load(second ?? besides(firstId))]);
}

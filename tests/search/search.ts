import {
  ComboSearch,
  originAt,
  type Constraints,
  type Findings,
  type Origin,
  type Position,
} from '$lib/analysis/search';
import type { Character } from '$lib/game/character';

/** Searches for at most so many pieces of work, which unlike a time limit gives the same result everywhere. */
export function searchFrom(origin: Origin, constraints: Partial<Constraints> = {}, pieces = 2_000_000) {
  const search = new ComboSearch(origin, constraints);
  for (let piece = 0; piece < pieces && search.advance(); piece++);
  return search.findings();
}

/** Against the same character. */
export const solve = (character: Character, options: Partial<Constraints> & Position = {}, pieces?: number) =>
  searchFrom(originAt([character, character], options, options.starter), options, pieces);

export const bestDamage = ({ combos }: Findings) => combos.at(0)?.damage ?? 0;

/** The same character under rules that tell a search nothing: no two states are alike, and any attack may hit. */
export function unpruned(character: Character): Character {
  const { ruleset } = character;
  let keys = 0;
  const match: typeof ruleset.match = (setup) => ({
    ...ruleset.match(setup),
    key: () => String(keys++),
    mostDamage: () => Infinity,
  });
  return { ...character, ruleset: { ...ruleset, match } };
}

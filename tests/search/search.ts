import { ComboSearch, originAt, type Constraints, type Origin, type Position } from '$lib/analysis/search';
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

import type { Action, Character } from '../game/character';
import type { Art } from './art';
import type { Kit } from './kit';

export interface FoitinCharacter extends Character {
  readonly kit: Kit;
  readonly art: Art;
  /** By binding; null for one that no input can bring out. */
  readonly actionOf: readonly (Action | null)[];
}

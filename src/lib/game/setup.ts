import type { Character } from './character';
import type { Facing } from './input';
import type { Pair } from './player';
import type { Settings } from './settings';

/** Where and how one fighter begins, in pixels. */
export interface Start {
  x: number;
  z: number;
  facing: Facing;
  /** Values for the character's `startFields`. */
  settings: Settings;
}

/** One of a character's `props`, put on the stage. */
export interface Placement {
  id: number;
  x: number;
  y: number;
  z: number;
}

/** Everything but the inputs that decides how a take goes. Both characters are of one ruleset. */
export interface Setup {
  characters: Pair<Character>;
  starts: Pair<Start>;
  /** Values for the ruleset's `roomFields`. */
  settings: Settings;
  objects: readonly Placement[];
  seed: number;
}

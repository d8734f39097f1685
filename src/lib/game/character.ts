import type { Input } from './input';
import type { Ruleset } from './ruleset';
import type { SettingField, Settings } from './settings';

/** A character as plain JSON: what a reader makes, and what bundles, links, storage and workers carry. */
export interface CharacterData {
  ruleset: string;
  id: string;
  name: string;
  /** `#rrggbb`. */
  color: string;
  /** All that can change an outcome, spawned objects included. Its hash is the character's identity. */
  gameplay: unknown;
  /** Which pictures and sounds go with which moves. Null plays just the same, drawn as a mannequin. */
  art: unknown;
}

/** Something that a player can do on purpose, and how to enter it. */
export interface Action {
  /** The move's name. One move may stand behind several actions, such as `2K` and `3K`. */
  move: string;
  /** As players write it: `5P`, `236P`, `j.K`, `D>A`. */
  notation: string;
  kind: 'normal' | 'special' | 'super' | 'throw' | 'movement';
  /**
   * One input a tick, facing right, from standing idle. The move starts on the last. Jumps, runs and charges
   * that the move needs are included.
   */
  inputs: readonly Input[];
  /** How many of the first `inputs` only get the fighter into position: a jump, a run, a charge, an earlier move. */
  leadIn: number;
  /** What the room must hold for the move to come out, such as meter, or the seed that picks a random punch. */
  needs?: {
    seed?: number;
    settings?: Settings;
    /** The id of something to pick up, which lies at the fighter's feet. */
    prop?: number;
    /** How the opponent has to start, such as dizzy. */
    opponent?: Settings;
  };
  /** The moves that may interrupt this one. */
  cancels: readonly string[];
  /** Their notation, in a game where not every input of those moves would do it. */
  cancelInputs?: readonly string[];
  /** What the data declares and a stopwatch cannot show, in words: `{ guard: 'low', invulnerable: '1-6 strike' }`. */
  traits: Readonly<{ guard?: string; invulnerable?: string; notes?: string }>;
}

/** A character compiled for play. Each ruleset extends it with its own tables. */
export interface Character {
  readonly ruleset: Ruleset;
  readonly data: CharacterData;
  /** In the order of their input bits. */
  readonly buttons: readonly string[];
  readonly actions: readonly Action[];
  /**
   * The same character, whose `actions` are instead those that it has while holding a weapon or the opponent. Each
   * needs a room of its own, so they are measured but have no part in notation or searches.
   */
  readonly holding?: Character;
  /** What a start may set for this character: health, meter, look, team. */
  readonly startFields: readonly SettingField[];
  /** Paths in the character's file tree. */
  readonly portrait: string | null;
  /** Every image that its sprites name, those needed soonest first. */
  readonly images: readonly string[];
  /** Things that a setup may place on the stage, such as weapons. */
  readonly props: readonly { id: number; name: string }[];
}

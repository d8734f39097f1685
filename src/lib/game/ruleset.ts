import type { Action, Character, CharacterData } from './character';
import type { Facing, Input } from './input';
import type { Player } from './player';
import type { Scene } from './scene';
import type { SettingField } from './settings';
import type { Setup } from './setup';

/** What a fighter spent a tick on. */
export const PHASES = [
  /** Standing, walking, crouching or holding a guard. */
  'free',
  /** Committed to something that is no attack: a jump, a dash, a roll, a landing. */
  'movement',
  /** In an attack, before its first tick that can hit. */
  'startup',
  /** Able to hit, or releasing a projectile. A tick inside the active span still counts after the hit has landed. */
  'active',
  /** In an attack and unable to hit, after a tick that could. */
  'recovery',
  'hitstun',
  'blockstun',
  'guard-broken',
  'grabbed',
  /** Launched, lying or getting up. */
  'knockdown',
] as const;

export type Phase = (typeof PHASES)[number];

/** An attack of one fighter, or of an object of theirs, meeting the other fighter. */
export interface Contact {
  attacker: Player;
  move: string;
  result: 'hit' | 'block';
  /** `tech` (a throw escaped), `armour` and `guard-break` come with `block`; the others with `hit`. */
  detail: 'counter' | 'throw' | 'tech' | 'armour' | 'guard-break' | null;
  damage: number;
  /** 1, or one more than the last when a hit lands on a defender who is still stunned. A block is always 1. */
  combo: number;
  knockdown: boolean;
  projectile: boolean;
  /** Where to draw the spark. */
  x: number;
  y: number;
  z: number;
}

/** How much of a scene is wanted. `boxes` leaves its details and points empty, and `bare` its boxes too. */
export type Extent = 'all' | 'boxes' | 'bare';

/**
 * The rules, bound to one setup. States are small plain data that only the match that made them can read.
 * Questions about a state speak of the tick just played, unless they say "next". All but `view` and `key` are
 * cheap enough to ask on every tick of a search.
 */
export interface Match<State = unknown> {
  /** The state before tick 1. */
  start(): State;
  /** Plays one tick, in place. */
  step(state: State, first: Input, second: Input): void;
  copy(state: State): State;
  /** Equal for states that play on alike, leaving out health, input history and the `reserve` of `player`. */
  key(state: State, player?: Player): string;
  /** Forgets buffered presses and half-entered motions, so that neutral input starts nothing. */
  forgetInputs(state: State): void;

  phase(state: State, player: Player): Phase;
  /** Whether the fighter spent the tick in hitstop. */
  isFrozen(state: State, player: Player): boolean;
  /** Whether some kind of attack would have passed through the fighter. */
  isInvulnerable(state: State, player: Player): boolean;
  /** Whether the fighter's ordinary controls answer on the next tick. */
  canAct(state: State, player: Player): boolean;
  /** The entry of the character's `actions` that began on this tick. */
  started(state: State, player: Player): Action | null;
  /** Whether something that the player let loose can still hit. */
  hasProjectile(state: State, player: Player): boolean;
  /** Valid until the state is next stepped. */
  contacts(state: State): readonly Contact[];
  /** All of it, unless less is asked for. */
  view(state: State, extent?: Extent): Scene;
  /** About how much work the next tick may be, in tests of one box against another. */
  load(state: State): number;

  /** Which way "forward" points for the next tick's input. */
  forward(state: State, player: Player): Facing;
  /** Inputs for the next tick that might guard, as on screen, the plainest first. The caller tries them on a copy. */
  guards(state: State, player: Player): readonly Input[];
  /** The input for the next tick that techs a throw or recovers in the air; 0 when there is no such chance. */
  escape(state: State, player: Player): Input;

  /* What keeps a search short. An answer may allow more than can happen, but never less. */

  /** The attacks that the right input might begin on the next tick. Equal lists are the same array. */
  startable(state: State, player: Player): readonly Action[];
  /** Equal when what the player has lately entered, a charge included, makes no difference from here on. */
  inputKey(state: State, player: Player): string;
  /** What the player has to spend, where more of it can do all that less can; otherwise 0. */
  reserve(state: State, player: Player): number;
  /**
   * The most damage that the player's combo can still add; Infinity where the rules set no limit, and null once the
   * opponent can be hit no more. With `next`, it speaks of combos in which that action begins on the next tick and hits,
   * also had the player spent up to `walked` of the latest ticks walking forward instead.
   */
  mostDamage(state: State, player: Player, next?: Action, walked?: number): number | null;
}

export interface Stage {
  minX: number;
  maxX: number;
  /** Equal on a stage without depth. */
  minZ: number;
  maxZ: number;
  /** How far apart a reset puts the fighters. */
  apart: number;
  /** About how tall a fighter is, which sets the camera's scale. */
  fighterHeight: number;
}

/** One game's rules. Everything above this interface is written once and never asks which game it has. */
export interface Ruleset {
  readonly id: string;
  readonly name: string;
  readonly tickRate: number;
  readonly stage: Stage;
  /** Always includes the toggle `refill`, off when absent. */
  readonly roomFields: readonly SettingField[];
  /** What a waiting dummy can do, as inputs that it loops. The first is `stand`. */
  readonly stances: readonly { id: string; label: string; inputs: readonly Input[] }[];
  /** What `Match.escape` is called in this game. */
  readonly escapeLabel: string;
  /** What the game's usual buttons do, by their names in notation. */
  readonly buttonWords: ReadonlyMap<string, string>;
  /** Checks the data first, since links and storage carry it, and throws `InputError` if it is unsound. */
  compile(data: CharacterData): Character;
  /** The distance between the pivots of two fighters who stand as close as play allows: point-blank range. */
  touching(first: Character, second: Character): number;
  match(setup: Setup): Match;
}

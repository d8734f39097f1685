import { roll, type Dice } from '../../game/random';
import type { Player } from '../../game/player';
import type { Entry } from '../entry';
import type { Orders, Reversal } from './orders';
import type { Trigger } from './settings';

/** Inputs that the dummy is in the middle of. */
export interface Task {
  entry: Entry;
  /** The take's tick that the entry counts as 0. */
  since: number;
  /** The reversal behind it, and which of its steps this is. A slot that simply plays has none. */
  reversal?: Reversal;
  step: number;
}

/** All that the dummy knows, apart from the game's state. Its parts are replaced, never changed, so a spread copies it. */
export interface Mind extends Dice {
  player: Player;
  orders: Orders;
  /** The contacts that it has taken since it was last left alone, and whether any was a hit. */
  contacts: number;
  wasHit: boolean;
  /** How long it has been left alone. */
  calm: number;
  /** What it is recovering from. */
  trigger: Trigger | null;
  /** Whether it takes the present chance to tech or recover; null while there is none. */
  escaping: boolean | null;
  task: Task | null;
  /** How many slots of the loop it has begun. */
  looped: number;
}

export const freshMind = (player: Player, orders: Orders, seed: number): Mind => ({
  // Its own generator: what the dummy rolls never shifts what the game rolls.
  dice: ~seed - player,
  player,
  orders,
  contacts: 0,
  wasHit: false,
  calm: 0,
  trigger: null,
  escaping: null,
  task: null,
  looped: 0,
});

export const tossCoin = (mind: Mind): boolean => roll(mind, 2) === 0;

/** One of the options, as often as its weight says; none when all weigh 0. */
export function pickWeighted<T extends { weight: number }>(mind: Mind, options: readonly T[]): T | undefined {
  const total = options.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 0) return undefined;
  let left = roll(mind, total);
  return options.find(({ weight }) => (left -= weight) < 0);
}

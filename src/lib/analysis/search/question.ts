import type { Action } from '../../game/character';
import type { Player } from '../../game/player';
import type { Take } from '../../lab/take';

/** Where a search begins: `player` takes over after `tick`, and the opponent holds nothing from then on. */
export interface Origin {
  take: Take;
  tick: number;
  player: Player;
}

export const RANKINGS = ['damage', 'carry', 'advantage', 'ease'] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface Constraints {
  rank: Ranking;
  /** How many combos to list. */
  count: number;
  /** The attacks that every combo begins with. */
  starter: readonly Action[];
  /** The smallest window that the player can hit, in ticks. */
  minWindow: number;
  maxHits: number;
  /** Whether the opponent techs throws and recovers in the air. */
  escapes: boolean;
}

export const NO_CONSTRAINTS: Constraints = {
  rank: 'damage',
  count: 20,
  starter: [],
  minWindow: 1,
  maxHits: Infinity,
  escapes: false,
};

/** What a combo leaves behind. */
export interface Ending {
  /** How many pixels it moves the opponent forward. */
  carry: number;
  /** Null after a knockout. */
  advantage: number | null;
  knockdown: boolean;
}

/** Hits and damage count from the origin. */
export interface Combo extends Ending {
  notation: string;
  damage: number;
  hits: number;
  /** For each attack that has to be timed, on how many ticks it can begin, without the buffer. */
  windows: number[];
  /** Each window adds 10 divided by its ticks. */
  difficulty: number;
  /** The part that can be repeated for ever, if this is an infinite. */
  loop: string | null;
  /** The origin's take, and then the combo until both fighters have recovered. */
  take: Take;
}

export interface Findings {
  /** Whether everything has been tried that could do better. */
  complete: boolean;
  /** Best first. */
  combos: Combo[];
  /** How many different situations have been searched, and how many are waiting. */
  searched: number;
  waiting: number;
}

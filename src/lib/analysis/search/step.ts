import type { Action } from '../../game/character';
import type { Arrival } from './arrivals';
import type { Cursor, Word } from './bout';
import type { Approach } from './repertoire';

/** What a timing asks of the player. Of two that do the same damage, the one with less is listed. */
export interface Effort {
  /** Ticks of walking, dashes and jumps. */
  footwork: number;
  /** The difficulty of its steps' own windows. */
  leastDifficulty: number;
}

let lastRouteId = 0;

/** A sequence of actions, whatever their timing. A search lists one combo for each. */
export class Route {
  /** How many timings of it the search has met, and how many it has gone on from. */
  timings = 0;
  followed = 0;
  /** Of the timing that is listed, if one is. */
  listed: (Effort & { damage: number }) | null = null;
  readonly id = ++lastRouteId;
  #next?: Map<Action, Route>;

  /** Undefined until the search has met it. */
  after(action: Action): Route | undefined {
    return this.#next?.get(action);
  }

  followedBy(action: Action): Route {
    let route = this.after(action);
    if (!route) (this.#next ??= new Map()).set(action, (route = new Route()));
    return route;
  }
}

/** One attack as it was entered. A list of these, played from the origin, is a combo. */
export interface Attack {
  /** What was held after the previous attack's press, through this one's. */
  words: readonly Word[];
  /** How many of the last words are the attack's own, and what is held while waiting to enter them. */
  entered: number;
  rest: Word;
  action: Action;
  approach: Approach | null;
  /** Whether it, or its approach, interrupts the move before. */
  cancels: boolean;
  /** Whether it misses when it begins as soon as it can. */
  isDelayed: boolean;
  /** How many ticks of its wait only add to the reserve. */
  slack: number;
}

/**
 * An attack as a search has found it, tied to those before it. Its counts are those of the moment from which the
 * search goes on: the attack's first hit, or a chance to act before that.
 */
export interface Step extends Attack, Arrival {
  previous: Step | null;
  /** Just after the previous step's press, or at the origin. Steps that follow the same one share it. */
  from: Cursor;
  /** A later cursor on the way to its press, which saves playing all of its words. */
  shortcut: Cursor | null;
  /** On how many ticks it works here, whatever follows; Infinity for an opener. The whole combo's window is never wider. */
  window: number;

  tick: number;
  hits: number;
  hasLanded: boolean;
  /** The situation; null if the opponent can be hit no more. */
  key: string | null;
  /** The most damage that any combo through it can do. */
  ceiling: number;
  /** How many steps there are up to here. */
  depth: number;
  /** Whether a better step has reached the same situation since. */
  isOutdone: boolean;
}

/** The combo that ends in a step, first step first. */
export function stepsTo(last: Step): Step[] {
  const steps = [];
  for (let step: Step | null = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

const ticksToReach = ({ from, words, tick }: Step): number => tick - from.tick - words.length;

/** Of two steps that reach the same situation: whether they differ only in how they were timed. */
export const isInterchangeable = (a: Step, b: Step): boolean =>
  a.route === b.route &&
  a.damage === b.damage &&
  a.hits === b.hits &&
  a.reserve === b.reserve &&
  ticksToReach(a) === ticksToReach(b);

export const isEasier = (a: Effort, b: Effort): boolean =>
  (a.footwork - b.footwork || a.leastDifficulty - b.leastDifficulty) < 0;

/** The effort of a step as far as it is known before the step is tried. */
export const effortAfter = (previous: Step | null, approach: Approach | null): Effort => ({
  footwork: (previous?.footwork ?? 0) + (approach?.words.length ?? 0),
  leastDifficulty: previous?.leastDifficulty ?? 0,
});

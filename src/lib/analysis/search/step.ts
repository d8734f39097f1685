import type { Action } from '../../game/character';
import type { Cursor, Word } from './bout';
import type { Approach } from './repertoire';

/** What a timing asks of the player. Of two that do the same damage, the one with less is listed. */
export interface Effort {
  footwork: number;
  leastDifficulty: number;
}

/** A sequence of actions, whatever their timing. A search lists one combo for each. */
export class Route {
  /** How many timings of it the search has met, and how many it has gone on from. */
  timings = 0;
  followed = 0;
  /** Of the timing that is listed, if one is. */
  listed: (Effort & { damage: number }) | null = null;
  readonly id: string;
  readonly #next = new Map<Action, Route>();

  constructor(id = '') {
    this.id = id;
  }

  followedBy(action: Action): Route {
    let route = this.#next.get(action);
    if (!route) this.#next.set(action, (route = new Route(`${this.id}.${this.#next.size}`)));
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
}

/** An attack as a search has found it, tied to those before it. */
export interface Step extends Attack {
  previous: Step | null;
  /** Just after the previous step's press, or at the origin. Steps that follow the same one share it. */
  from: Cursor;
  /** On how many ticks it works here, whatever follows; Infinity for an opener. The whole combo's window is never wider. */
  window: number;
  /** The difficulty of such windows, up to here. */
  leastDifficulty: number;

  /**
   * The moment from which the search goes on: the attack's first hit, or a chance to act before that. It has no key
   * if the opponent can be hit no more.
   */
  reached: { tick: number; hits: number; damage: number; key: string | null };
  hasLanded: boolean;
  /** The most damage that any combo through it can do. */
  ceiling: number;

  route: Route;
  /** How many steps there are up to here, and how many ticks of walking, dashes and jumps. */
  depth: number;
  footwork: number;
}

/** The combo that ends in a step, first step first. */
export function stepsTo(last: Step): Step[] {
  const steps = [];
  for (let step: Step | null = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

const ticksToReach = ({ from, words, reached }: Step): number => reached.tick - from.tick - words.length;

/** Of two steps that reach the same situation: whether they differ only in how they were timed. */
export const isInterchangeable = (a: Step, b: Step): boolean =>
  a.route === b.route &&
  a.reached.damage === b.reached.damage &&
  a.reached.hits === b.reached.hits &&
  ticksToReach(a) === ticksToReach(b);

export const isEasier = (a: Effort, b: Effort): boolean =>
  (a.footwork - b.footwork || a.leastDifficulty - b.leastDifficulty) < 0;

/** The effort of a step as far as it is known before the step is tried. */
export const effortAfter = (previous: Step | null, approach: Approach | null): Effort => ({
  footwork: (previous?.footwork ?? 0) + (approach?.words.length ?? 0),
  leastDifficulty: previous?.leastDifficulty ?? 0,
});

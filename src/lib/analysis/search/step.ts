import type { Action } from '../../game/character';
import type { Cursor, Word } from './bout';
import type { Approach } from './repertoire';

/** A sequence of actions, whatever their timing. A search lists one combo for each. */
export class Route {
  /** How many timings of it the search has met. */
  timings = 0;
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

/** One attack as it was entered. With those before it, it is a combo. */
export interface Step {
  previous: Step | null;
  /** Just after the previous step's press, or at the origin. Steps that follow the same one share it. */
  from: Cursor;
  /** What was held from there, through this step's press. */
  words: readonly Word[];
  /** How many of the last words are the attack's own. */
  entered: number;
  action: Action;
  approach: Approach | null;
  /** Whether it, or its approach, interrupts the move before. */
  cancels: boolean;
  /** Whether it could have begun sooner. */
  isDelayed: boolean;
  /** On how many ticks it works here, whatever follows. The whole combo's window is never wider. */
  window: number;

  /** The moment from which the search goes on: the attack's first hit, or a chance to act before that. */
  reached: { tick: number; hits: number; damage: number; key: string };
  hasLanded: boolean;

  route: Route;
  /** How many steps there are up to here, and how many ticks of walking, dashes and jumps. */
  depth: number;
  footwork: number;
}

export const pressTick = ({ from, words }: Step): number => from.tick + words.length;

/** The combo that ends in a step, first step first. */
export function stepsTo(last: Step): Step[] {
  const steps = [];
  for (let step: Step | null = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

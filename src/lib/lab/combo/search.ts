import { approachesTo, type Approach } from './approaches';
import { attempt, type Attempt, type Played } from './attempt';
import { startsWithJump } from './inputs';
import type { Rehearsal } from './rehearsal';
import { hasLanded, isMeantToHit, type Route } from './route';
import type { Work } from './work';

/** How to finish a combo. It counts from its route, so it fits any route that is in the same state. */
export interface Plan {
  /** What the rest of the combo adds. */
  damage: number;
  /** Null when no step is left. `approach` is an index into `approachesTo`. */
  next: { approach: number; wait: number; rest: Plan } | null;
}

/** A timing that did not work, kept to explain a failure. */
export interface Miss {
  before: Route;
  tried: Attempt;
}

const MOST_MISSES = 400;

/** Finds ticks for typed steps by trying them on the simulation, going back when a later step needs it. */
export class Search {
  /** The furthest step that has been tried, and how it failed. */
  furthest: { index: number; misses: Miss[] } = { index: -1, misses: [] };
  /** Whether it ran out of ticks since `allow`. Its nulls then prove nothing. */
  gaveUp = false;

  readonly #rehearsal: Rehearsal;
  /** Timings that meet in the same state are followed once. */
  readonly #plans = new Map<string, Plan | null>();
  #limit = 0;

  constructor(rehearsal: Rehearsal) {
    this.#rehearsal = rehearsal;
  }

  /** Bounds the work from here on by a number of simulated ticks, so that every machine gives the same answer. */
  allow(ticks: number): void {
    this.#limit = this.#rehearsal.spent + ticks;
    this.gaveUp = false;
  }

  /** How to go on from a step that came out; null if it did not land or the rest cannot. */
  *after({ outcome, route, damage }: Played): Work<Plan | null> {
    if (outcome !== 'lands') return null;
    const isLast = route.moves.length === this.#rehearsal.steps.length;
    if (isLast) return { damage: damage - route.damage, next: null };

    const key = this.#keyOf(route);
    const known = key === null ? undefined : this.#plans.get(key);
    if (known !== undefined) return known;
    const plan = yield* this.from(route);
    if (key !== null && (plan || !this.gaveUp)) this.#plans.set(key, plan);
    return plan;
  }

  /** The first timing of the route's next step that lands and lets the rest land. */
  *from(route: Route, only?: Approach): Work<Plan | null> {
    const rehearsal = this.#rehearsal;
    const outlook = rehearsal.outlook(route);
    const approaches = only ? [only] : approachesTo(rehearsal, route, outlook);
    const mustHit = rehearsal.steps.slice(route.moves.length).some(isMeantToHit);
    this.#note(route, { outcome: 'absent', instead: null });
    let hasComeOut = false;
    for (const [index, approach] of approaches.entries()) {
      for (const press of this.#pressesOf(route, approach)) {
        // One timing past the combo's end is enough to tell by how much it is too slow.
        if (hasComeOut && press >= outlook.closes && mustHit) break;
        this.gaveUp ||= rehearsal.spent > this.#limit;
        if (this.gaveUp) return null;
        yield;
        const tried = attempt(rehearsal, route, approach, press);
        if (tried.outcome !== 'lands') this.#note(route, tried);
        if (tried.outcome === 'absent') continue;
        hasComeOut = true;
        const rest = yield* this.after(tried);
        if (!rest) continue;
        const damage = tried.route.damage - route.damage + rest.damage;
        return { damage, next: { approach: index, wait: press - route.tick, rest } };
      }
    }
    return null;
  }

  /** Earliest first; but a jump-in or an anti-air is done as late as it can be. */
  #pressesOf(route: Route, { from, to }: Approach): number[] {
    const presses = Array.from({ length: to - from + 1 }, (_, index) => from + index);
    return prefersLate(this.#rehearsal, route) ? presses.reverse() : presses;
  }

  /** Null when the next step depends on more than the state, as a motion that may begin before the last press does. */
  #keyOf({ state, moves, hits }: Route): string | null {
    const { match, steps } = this.#rehearsal;
    const index = moves.length;
    if (steps[index].joint === 'cancel' && this.#rehearsal.cores[index].length > 1) return null;
    const owed = moves.flatMap((move, at) => (hasLanded(move) ? [] : `${at}:${move.hits}`));
    return [index, hits > 0, owed, match.key(state), match.inputKey(state, 0)].join(' ');
  }

  #note(before: Route, tried: Attempt): void {
    const index = before.moves.length;
    if (index > this.furthest.index) this.furthest = { index, misses: [] };
    const { misses } = this.furthest;
    const isTelling =
      tried.outcome !== 'absent' || misses.length === 0 || (tried.instead && misses.length === 1);
    if (index === this.furthest.index && isTelling && misses.length < MOST_MISSES)
      misses.push({ before, tried });
  }
}

export function prefersLate(rehearsal: Rehearsal, { moves, hits }: Route): boolean {
  const { action, antiAir } = rehearsal.steps[moves.length];
  const isOpener = hits === 0 && moves.every(hasLanded);
  return isOpener && (antiAir || startsWithJump(rehearsal.character, action));
}

import type { Effort, Route } from './step';

/** One way of getting to a situation. */
export interface Arrival extends Effort {
  route: Route;
  damage: number;
  reserve: number;
}

/**
 * Whether all that can follow the second can follow the first, for as much damage. Between routes the reserves must
 * be equal, and within one the richer must take no more footwork, or the list would lose combos that players want.
 */
export function covers(a: Arrival, b: Arrival): boolean {
  if (a.damage < b.damage) return false;
  return (
    a.reserve === b.reserve || (a.reserve > b.reserve && a.route === b.route && a.footwork <= b.footwork)
  );
}

/** For each situation, the arrivals that no other makes needless. */
export class Arrivals<T extends Arrival> {
  readonly #byKey = new Map<string, T[]>();
  readonly #outdoes: (a: T, b: T) => boolean;

  constructor(outdoes: (a: T, b: T) => boolean) {
    this.#outdoes = outdoes;
  }

  /** Gives the known arrival that outdoes this one. Failing that, this one is kept, and those it outdoes are dropped. */
  add(key: string, arrival: T, onDrop?: (dropped: T) => void): T | undefined {
    const rivals = this.#byKey.get(key);
    const better = rivals?.find((rival) => this.#outdoes(rival, arrival));
    if (better) return better;
    const kept = [arrival];
    for (const rival of rivals ?? []) {
      if (this.#outdoes(arrival, rival)) onDrop?.(rival);
      else kept.push(rival);
    }
    this.#byKey.set(key, kept);
    return undefined;
  }
}

import TinyQueue from 'tinyqueue';
import type { Step } from './step';

interface Waiting {
  step: Step;
  promise: number;
}

/** How quickly further timings of one route lose their turn to other routes. */
const TIMINGS_TO_HALVE = 4;

/**
 * The steps still to be followed. It takes the most promising of each length in turn, so that long combos are met at
 * once and no opener waits for another's to run out.
 */
export class Frontier {
  size = 0;
  readonly #byDepth: TinyQueue<Waiting>[] = [];
  #depth = 0;

  add(step: Step): void {
    const promise = (step.damage + 1) / (1 + step.route.timings++ / TIMINGS_TO_HALVE);
    this.#byDepth[step.depth] ??= new TinyQueue<Waiting>([], (a, b) => b.promise - a.promise);
    this.#byDepth[step.depth].push({ step, promise });
    this.size++;
  }

  take(): Step | undefined {
    if (this.size === 0) return undefined;
    do this.#depth = (this.#depth + 1) % this.#byDepth.length;
    while (!this.#byDepth[this.#depth]?.length);
    this.size--;
    return this.#byDepth[this.#depth].pop()!.step;
  }
}

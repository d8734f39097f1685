import type { Bout, Cursor } from './bout';
import { enter } from './replay';
import { stepsTo, type Step } from './step';

/** Dice or a slow drift can keep a state from ever coming back exactly. A loop that lasts this long counts too. */
const MOST_LAPS = 1000;

const LAPS_PER_PIECE = 10;

/** While a loop is being tried, other joints wait, or they would all try the same one. */
export type Pause = void | 'keep the turn';

/** How many earlier uses of a move are tried as the start of a lap, the latest first. */
const MOST_STARTS = 4;

/** A failure after this many laps is worth remembering. */
const LONG_FAILURE = 30;

/** Whether the step's action has been used earlier in its combo. */
export function isRepeat(step: Step): boolean {
  for (let earlier = step.previous; earlier; earlier = earlier.previous) {
    if (earlier.action === step.action) return true;
  }
  return false;
}

/** The same for a lap's moves, wherever in the lap it is taken to begin. */
export function loopName(lap: readonly Step[]): string {
  const names = lap.map(({ action }) => action.notation);
  return names.map((_, start) => [...names.slice(start), ...names.slice(0, start)].join()).sort()[0];
}

const inputsOf = (lap: readonly Step[]): string => lap.map(({ words }) => `${words};`).join('');

/** Finds infinites by playing the end of a combo again and again. */
export class LoopFinder {
  readonly #bout: Bout;
  /** For a lap's inputs, the situations from which they are known to drop the combo in the end. */
  readonly #doomed = new Map<string, Set<string>>();

  constructor(bout: Bout) {
    this.#bout = bout;
  }

  /**
   * The last steps of a combo, if repeating them never drops it. They run from just after an earlier use of the last
   * step's action. `anchor` is just after that last step's press.
   */
  *find(last: Step, anchor: Cursor, isWanted: (lap: Step[]) => boolean): Generator<Pause, Step[] | null> {
    const steps = stepsTo(last);
    const uses = steps.filter(({ action }) => action === last.action).slice(0, -1);
    const starts = uses.filter(({ key }, index) => index >= uses.length - MOST_STARTS || key === last.key);
    const tried: string[] = [];
    for (const { depth } of starts.reverse()) {
      const lap = steps.slice(depth);
      const inputs = inputsOf(lap);
      const isShorterLapAgain = tried.some((shorter) => inputs.replaceAll(shorter, '') === '');
      tried.push(inputs);
      if (!isShorterLapAgain && isWanted(lap) && (yield* this.#goesOnForEver(anchor, lap, inputs)))
        return lap;
    }
    return null;
  }

  *#goesOnForEver(anchor: Cursor, lap: readonly Step[], inputs: string): Generator<Pause, boolean> {
    const bout = this.#bout;
    const cursor = bout.fork(anchor);
    const doomed = this.#doomed.get(inputs) ?? new Set();
    const met = new Set<string>();
    while (met.size < MOST_LAPS) {
      const { hits } = cursor;
      const key =
        enter(bout, cursor, lap) && cursor.hits > hits ? bout.key(cursor) + bout.reserve(cursor) : null;
      if (key === null || doomed.has(key)) {
        if (met.size < LONG_FAILURE) return false;
        for (const each of met) doomed.add(each);
        this.#doomed.set(inputs, doomed);
        return false;
      }
      if (met.has(key)) break;
      met.add(key);
      if (met.size % LAPS_PER_PIECE === 0) yield 'keep the turn';
    }
    return true;
  }
}

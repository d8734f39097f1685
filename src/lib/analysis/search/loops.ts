import type { Bout, Cursor } from './bout';
import { enter } from './replay';
import { stepsTo, type Step } from './step';

/** Dice or a slow drift can keep a state from ever coming back exactly. A loop that lasts this long counts too. */
const MOST_LAPS = 1000;

/** How many earlier uses of a move are tried as the start of a lap, the latest first. */
const MOST_STARTS = 4;

function goesOnForEver(bout: Bout, anchor: Cursor, lap: readonly Step[]): boolean {
  const cursor = bout.fork(anchor);
  const met = new Set<string>();
  while (met.size < MOST_LAPS) {
    const { hits } = cursor;
    if (!enter(bout, cursor, lap) || cursor.hits === hits) return false;
    const key = bout.key(cursor);
    if (met.has(key)) break;
    met.add(key);
  }
  return true;
}

/** Whether the step's action has been used earlier in its combo. */
export function isRepeat(step: Step): boolean {
  for (let earlier = step.previous; earlier; earlier = earlier.previous)
    if (earlier.action === step.action) return true;
  return false;
}

/**
 * The last steps of a combo, if playing them again and again never drops it. They run from just after an earlier use
 * of the last step's action. `anchor` is just after that last step's press.
 */
export function findLoop(bout: Bout, last: Step, anchor: Cursor): Step[] | null {
  const steps = stepsTo(last);
  const uses = steps.filter(({ action }) => action === last.action).slice(0, -1);
  const starts = uses.filter(
    ({ reached }, index) => index >= uses.length - MOST_STARTS || reached.key === last.reached.key,
  );
  const laps = starts.reverse().map(({ depth }) => steps.slice(depth));
  return laps.find((lap) => goesOnForEver(bout, anchor, lap)) ?? null;
}

/** The same for a lap's moves, wherever in the lap it is taken to begin. */
export function loopName(lap: readonly Step[]): string {
  const names = lap.map(({ action }) => action.notation);
  return names.map((_, start) => [...names.slice(start), ...names.slice(0, start)].join()).sort()[0];
}

import type { Input } from '../../game/input';
import { roll } from '../../game/random';
import { enterCancel, enterFrom, firstMove, ticksUntilFree, type Entry, type Moment } from '../entry';
import { pickWeighted, type Mind, type Task } from './mind';
import type { Reversal } from './orders';

/** A recording that opens with a motion has it entered ahead of time. Anything slower is meant as it was played. */
const LONGEST_MOTION_SECONDS = 1 / 3;

function enterRecording(mind: Mind, moment: Moment, acts: number, inputs: ArrayLike<Input>): Entry {
  const asRecorded = { inputs, start: acts, acts };
  const opener = firstMove(moment, asRecorded, acts + mind.orders.tickRate * LONGEST_MOTION_SECONDS);
  if (!opener || opener.tick < acts || opener.action.inputs.length === 1) return asRecorded;
  return enterFrom(moment, acts, opener.action, inputs, opener.tick - acts);
}

/** Times one step of a reversal, to begin on `tick` or later; null when there is no such step or no chance for it. */
export function reversalTask(
  mind: Mind,
  moment: Moment,
  tick: number,
  reversal: Reversal,
  step = 0,
): Task | null {
  const task = (entry: Entry): Task => ({ entry, since: tick, reversal, step });
  const move = 'steps' in reversal ? reversal.steps[step] : undefined;
  if ('steps' in reversal ? !move : step > 0) return null;

  if (move?.joint === 'cancel') {
    const cancel = enterCancel(moment, move.action);
    return cancel && task(cancel);
  }
  const free = ticksUntilFree(moment);
  if (free === null) return null;
  const acts = free + (step === 0 ? reversal.delay : 0);
  return task(
    'steps' in reversal
      ? enterFrom(moment, acts, move!.action)
      : enterRecording(mind, moment, acts, reversal.inputs),
  );
}

export const playbackTask = (inputs: ArrayLike<Input>, tick: number, wait = 0): Task => ({
  entry: { inputs, start: wait, acts: wait },
  since: tick,
  step: 0,
});

/** The next slot of the loop. */
export function loopTask(mind: Mind, tick: number): Task | null {
  const { loop, settings } = mind.orders;
  if (loop.length === 0) return null;
  const next =
    settings.loop.order === 'random' ? pickWeighted(mind, loop) : loop[mind.looped++ % loop.length];
  return next ? playbackTask(next.inputs, tick, roll(mind, settings.loop.delay + 1)) : null;
}

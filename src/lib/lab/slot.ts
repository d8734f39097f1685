import * as z from 'zod/mini';
import { buttonBit, BUTTONS, DIRECTIONS, MAX_BUTTONS, NEUTRAL, type Input } from '../game/input';
import { longestTake } from '../game/limits';
import { fromRuns, ticksIn, toRuns, type Run } from './take';

const LONGEST_SLOT = longestTake(60);

export const MOST_WEIGHT = 100;

export const weightSchema = z.int().check(z.minimum(0), z.maximum(MOST_WEIGHT));

/**
 * A piece of one player's inputs. Directions are stored as if facing right and turned on each tick to the way
 * that the fighter then faces, so a slot plays from either side and follows a cross-under.
 */
export const slotSchema = z.object({
  id: z.string().check(z.minLength(1), z.maxLength(64)),
  name: z.string().check(z.maxLength(200)),
  ruleset: z.string(),
  /** The names behind the button bits in `runs`. */
  buttons: z.array(z.string()).check(z.maxLength(MAX_BUTTONS)),
  /** Its share of random playback. */
  weight: weightSchema,
  runs: z
    .array(
      z.tuple([z.int().check(z.minimum(1)), z.int().check(z.minimum(0), z.maximum(DIRECTIONS | BUTTONS))]),
    )
    .check(z.refine((runs) => ticksIn(runs) <= LONGEST_SLOT, 'a slot is at most 3 hours long')),
});

export type Slot = z.infer<typeof slotSchema>;

/** Without the ticks at either end on which nothing is held. */
export function withoutIdleEnds(runs: readonly Run[]): Run[] {
  const isHeld = ([, input]: Run): boolean => input !== NEUTRAL;
  return runs.slice(Math.max(0, runs.findIndex(isHeld)), runs.findLastIndex(isHeld) + 1);
}

/** Keeps ticks `from` through `to`, counted from 1. */
export const trimmed = (slot: Slot, from: number, to: number): Slot => ({
  ...slot,
  runs: toRuns(fromRuns(slot.runs).subarray(from - 1, to)),
});

/** The dummy's orders are made again on each change to its settings, and may hold hundreds of slots. */
const expanded = new WeakMap<object, { buttons: readonly string[]; inputs: ArrayLike<Input> }>();

/** The slot's inputs for a character. Buttons go by name, or by position where the character lacks the name. */
export function slotInputs(
  slot: Pick<Slot, 'buttons' | 'runs'>,
  buttons: readonly string[],
): ArrayLike<Input> {
  const known = expanded.get(slot);
  if (known?.buttons === buttons) return known.inputs;
  const names = buttons.map((name) => name.toLowerCase());
  const bits = slot.buttons.map((name, index) => {
    const named = names.indexOf(name.toLowerCase());
    if (named >= 0) return buttonBit(named);
    return index < names.length ? buttonBit(index) : NEUTRAL;
  });
  const rename = (input: Input): Input =>
    bits.reduce((word, bit, index) => (input & buttonBit(index) ? word | bit : word), input & DIRECTIONS);
  const inputs = fromRuns(slot.runs.map(([ticks, input]) => [ticks, rename(input)]));
  expanded.set(slot, { buttons, inputs });
  return inputs;
}

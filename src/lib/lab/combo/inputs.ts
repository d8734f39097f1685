import type { Action, Character } from '../../game/character';
import { BUTTONS, DOWN, LEFT, NEUTRAL, type Input } from '../../game/input';

/* The parts of an action's inputs, in order: a charge, a lead (a jump, a run, an earlier move), and the core. */

export const repeat = (input: Input, ticks: number): Input[] => Array<Input>(Math.max(ticks, 0)).fill(input);

/** The direction that has to be held first, and for how many ticks; 0 ticks for most moves. */
export function chargeOf({ inputs, leadIn }: Action): { held: Input; ticks: number } {
  const [held] = inputs;
  const isCharge = leadIn > 1 && held & (LEFT | DOWN) && !(held & BUTTONS);
  if (!isCharge) return { held: NEUTRAL, ticks: 0 };
  const ends = inputs.findIndex((input) => input !== held);
  return { held, ticks: Math.min(ends, leadIn) };
}

/** Without the waiting that follows it. */
export function leadOf(action: Action): Input[] {
  const { held, ticks } = chargeOf(action);
  const lead = action.inputs.slice(ticks, action.leadIn);
  return lead.slice(0, lead.findLastIndex((input) => input !== held) + 1);
}

/** What starts the action from where it can be done: its motion and its press. */
export const coreOf = ({ inputs, leadIn }: Action): Input[] => inputs.slice(leadIn);

export const jumpInputOf = ({ ruleset }: Character): Input =>
  ruleset.stances.find(({ id }) => id === 'jump')?.inputs[0] ?? NEUTRAL;

export const startsWithJump = (character: Character, action: Action): boolean =>
  ((leadOf(action)[0] ?? NEUTRAL) & ~LEFT) === jumpInputOf(character);

/** Whether an action's own inputs already hold another, as those of `>>A` do `>>`. */
export const leadsInto = (first: Action, second: Action): boolean =>
  first.inputs.length <= second.leadIn &&
  first.inputs.every((input, index) => input === second.inputs[index]);

/** How many of the last inputs hold an action's charge. */
export function ticksCharged(inputs: readonly Input[], action: Action): number {
  const { held } = chargeOf(action);
  // Back is held as down-back only so as not to walk away.
  const part = held & LEFT || held;
  return inputs.length - 1 - inputs.findLastIndex((input) => !(input & part));
}

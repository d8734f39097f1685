import type { Action } from '../../game/character';
import { BUTTONS, DIRECTIONS, DOWN, LEFT, NEUTRAL, RIGHT, type Input } from '../../game/input';

/** One way to enter an action after some inputs: all of them from tick 1, given the tick of its last press. */
export type Approach = (press: number) => Input[];

/**
 * Lays `inputs` so that they end on `press`. Without an `overlay` they stop short of `before`. With one, their
 * directions fill its idle ticks, and those in `overlay` are added to its other ticks.
 */
function lay(
  before: readonly Input[],
  inputs: readonly Input[],
  press: number,
  overlay: Input = NEUTRAL,
): Input[] {
  const skipped = inputs.length - press;
  return Array.from({ length: press }, (_, index) => {
    const input = inputs[index + skipped] ?? NEUTRAL;
    if (index >= before.length) return input;
    return before[index] | (input & (overlay && before[index] === NEUTRAL ? DIRECTIONS : overlay));
  });
}

/** Whether the action starts from a direction that is held for a while. */
export const isCharged = ({ inputs, leadIn }: Action): boolean =>
  leadIn > 1 &&
  inputs
    .slice(0, leadIn)
    .every((input) => input === inputs[0] && input & (LEFT | DOWN) && !(input & BUTTONS));

/** The ways that a player would try, plainest first. `free` is the first tick on which the fighter can act after `before`. */
export function approachesTo(action: Action, before: readonly Input[], free: number): Approach[] {
  const { inputs, leadIn } = action;
  const core = inputs.slice(leadIn);
  const approaches: Approach[] = [(press) => lay(before, inputs, press)];

  if (isCharged(action)) {
    // The charge is held through the earlier moves, with only as much of it on their presses as leaves them the same.
    for (const overlay of [LEFT, DOWN]) approaches.push((press) => lay(before, inputs, press, overlay));
  } else if (leadIn > 0) {
    // Already in the air, running or in the earlier move; or getting there first and pressing when it suits.
    approaches.push((press) => lay(before, core, press));
    const lead = inputs.slice(0, inputs.slice(0, leadIn).findLastIndex((input) => input !== NEUTRAL) + 1);
    for (const drift of [NEUTRAL, RIGHT]) {
      const drifting = lead.map((input) => input | drift);
      const led = lay(before, drifting, Math.max(free, before.length + 1) + lead.length - 1);
      approaches.push((press) => lay(led, core, press));
    }
  } else if (inputs.length > 1) {
    // A motion may have to begin before the press of the move that it cancels.
    approaches.push((press) => lay(before, inputs, press, DIRECTIONS));
  }
  return approaches;
}

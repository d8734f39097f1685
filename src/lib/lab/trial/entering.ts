import type { Action, Character } from '../../game/character';
import { BUTTONS, DIRECTIONS, faced, keysOf, numpad, type Input } from '../../game/input';
import { chargeOf, coreOf, ticksCharged } from '../combo/inputs';
import { inputOf } from '../take';
import type { Timeline } from '../timeline';

/* What the player entered, as against what a move asks for. */

/** How far back from a press its motion is looked for. */
const MOTION_SECONDS = 0.5;

const KEY_NAMES = new Map([
  ['left', 'back'],
  ['right', 'forward'],
]);

/** What player 1 held on ticks `after + 1` to `until`, facing right. */
export function heldBy(timeline: Timeline, after: number, until: number): Input[] {
  const state = timeline.stateAt(after);
  const inputs: Input[] = [];
  for (let tick = after + 1; tick <= until; tick++) {
    inputs.push(faced(inputOf(timeline.wordAt(0, tick)), timeline.match.forward(state, 0)));
    timeline.replay(state, tick);
  }
  return inputs;
}

/** The key whose press finishes an action: its first button, which is the `A` of `D>A`, or a dash's direction. */
export function triggerOf({ inputs }: Action): Input {
  const last = inputs.at(-1)!;
  const buttons = last & BUTTONS;
  return buttons & -buttons || last;
}

/** The ticks on which a key went down, given what was held from tick 1. */
export const pressesOf = (held: readonly Input[], key: Input): number[] =>
  held.flatMap((input, index) => (input & key && !(held[index - 1] & key) ? index + 1 : []));

/** The fewest of the wanted digits that have to be left out for the rest to be found in order. */
function leftOut(wanted: readonly number[], entered: readonly number[]): number[] {
  // fewest[n] is the answer for the first n wanted digits, and what has been entered so far.
  let fewest = wanted.reduce<number[][]>((all, digit) => [...all, [...all.at(-1)!, digit]], [[]]);
  for (const digit of entered) {
    const next: number[][] = [[]];
    for (const [index, want] of wanted.entries()) {
      const ways = [...(want === digit ? [fewest[index]] : []), fewest[index + 1], [...next[index], want]];
      next.push(ways.reduce((best, way) => (way.length < best.length ? way : best)));
    }
    fewest = next;
  }
  return fewest.at(-1)!;
}

function chargeSlip(action: Action, held: readonly Input[], recent: number): string | null {
  const { ticks } = chargeOf(action);
  const charges = Array.from({ length: recent }, (_, back) => ticksCharged(held.slice(0, -back - 1), action));
  const longest = Math.max(...charges);
  return longest < ticks ? `${action.notation} was charged for ${longest} of ${ticks} ticks` : null;
}

/** What was missing from an action's inputs, given all that was held up to its press; null if nothing was. */
export function slipIn(character: Character, action: Action, held: readonly Input[]): string | null {
  const span = character.ruleset.tickRate * MOTION_SECONDS;
  const recent = held.slice(-span);
  const core = coreOf(action);
  const isCharge = chargeOf(action).ticks > 0;
  const uncharged = isCharge && chargeSlip(action, held, span);
  if (uncharged) return uncharged;

  if (core.length > 1 || isCharge) {
    const motion = core.filter((input) => input & DIRECTIONS).map(numpad);
    const missed = leftOut(
      motion,
      recent.map(numpad).filter((digit, at, all) => digit !== all[at - 1]),
    );
    const name = isCharge ? action.notation : motion.join('');
    return missed.length > 0 ? `${name} missed the ${missed.join(' and the ')}` : null;
  }
  // A normal with the wrong direction is simply another move.
  if ((core[0] & BUTTONS) === triggerOf(action)) return null;
  const absent = keysOf(character.buttons).filter(
    ({ bit }) => core[0] & bit && !recent.some((input) => input & bit),
  );
  const names = absent.map(({ name }) => KEY_NAMES.get(name) ?? name);
  return absent.length > 0 ? `${action.notation} missed ${names.join(' and ')}` : null;
}

import type { Action } from '../game/character';
import { DOWN, fromNumpad, LEFT, NEUTRAL, UP, type Input } from '../game/input';
import type { Pair } from '../game/player';
import type { Start } from '../game/setup';
import type { Binding, Kit } from './kit';
import { buttonsToInput } from './play/pad';
import { createRules, createState } from './play/start';
import { NONE } from './play/state';
import { step } from './play/step';
import { STAGE_EDGE } from './units';

export type Entry = Pick<Action, 'inputs' | 'leadIn'>;

/** Far enough apart that no jump changes sides. */
const FAR_APART: Pair<Start> = [
  { x: -STAGE_EDGE, z: 0, facing: 1, settings: {} },
  { x: STAGE_EDGE, z: 0, facing: -1, settings: {} },
];

/** Neutral first, and up last since it jumps. */
const DIRECTIONS_TO_TRY = [5, 6, 4, 2, 3, 1, 8, 9, 7];

const repeat = (input: Input, ticks: number): Input[] => new Array(Math.max(ticks, 0)).fill(input);

/** How many ticks a jump is off the ground, the one on which it lands included. */
const flightTicks = ({ jumpVelocity, gravity }: Kit): number => Math.ceil((-2 * jumpVelocity) / gravity) + 1;

/** The ways to enter a binding from where it can be done, without any charge. */
function coresOf({ buttons, direction, motion, charge }: Binding): Input[][] {
  const press = buttonsToInput(buttons);
  if (buttons === 0) return [[fromNumpad(direction), NEUTRAL, fromNumpad(direction)]];
  if (motion.length === 0) {
    const directions = direction === 0 ? DIRECTIONS_TO_TRY : [direction];
    return directions.map((digit) => [fromNumpad(digit) | press]);
  }
  // The same direction twice is two taps.
  const digits = motion.flatMap((digit, index) => (digit === motion[index - 1] ? [5, digit] : [digit]));
  const core = digits.slice(charge > 0 ? 1 : 0).map(fromNumpad);
  return [[...core.slice(0, -1), (core.at(-1) ?? fromNumpad(motion[0])) | press]];
}

/** Down-back charges back without walking away. */
function chargesOf({ motion, charge }: Binding): Input[] {
  if (charge === 0) return [NEUTRAL];
  const held = fromNumpad(motion[0]);
  return held === LEFT ? [LEFT | DOWN, LEFT] : [held];
}

/** The ticks of a jump's flight on which to try an air move: a normal as deep as its active ticks allow. */
function airTicks(kit: Kit, { motion, move }: Binding): number[] {
  const flight = flightTicks(kit);
  const apex = Math.ceil(flight / 2);
  return [motion.length > 0 ? apex : Math.max(flight - Math.max(move.lastActive, 1), 2), apex, flight - 1];
}

function* candidatesFor(kit: Kit, binding: Binding): Generator<Entry> {
  const entry = (lead: Input[], core: Input[]): Entry => ({
    inputs: [...lead, ...core],
    leadIn: lead.length,
  });
  for (const core of coresOf(binding)) {
    for (const held of chargesOf(binding)) {
      const charge = repeat(held, binding.charge);
      if (!binding.air) yield entry(charge, core);
      // A ground motion that would itself jump or dash is entered in a jump, to come out on landing.
      const ticks = binding.air ? airTicks(kit, binding) : [flightTicks(kit) + kit.landing + 1];
      for (const tick of ticks) {
        const wait = repeat(held, kit.preJump + tick - 1 - core.length);
        yield entry([...charge, (held & ~DOWN) | UP, ...wait], core);
      }
    }
  }
}

/** Inputs that bring a binding out from standing, proved on the simulation; null if another always wins. */
export function findEntry(kit: Kit, binding: Binding): Entry | null {
  const rules = createRules([kit, kit], FAR_APART, { meterUse: 'infinite' });
  function comesOut({ inputs }: Entry): boolean {
    const state = createState(rules, FAR_APART);
    return inputs.every((input, index) => {
      step(state, rules, input, NEUTRAL);
      return state.fighters[0].started === (index === inputs.length - 1 ? binding.index : NONE);
    });
  }
  for (const candidate of candidatesFor(kit, binding)) if (comesOut(candidate)) return candidate;
  return null;
}

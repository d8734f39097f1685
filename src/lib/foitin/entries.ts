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
import { DIRECTION_ORDER } from './values';

export type Entry = Pick<Action, 'inputs' | 'leadIn'>;

/** Far enough apart that no jump changes sides. */
const FAR_APART: Pair<Start> = [
  { x: -STAGE_EDGE, z: 0, facing: 1, settings: {} },
  { x: STAGE_EDGE, z: 0, facing: -1, settings: {} },
];

/** Ten seconds of jump. It keeps an absurd character from taking long to load. */
const LONGEST_WAIT = 600;

const repeat = (input: Input, ticks: number): Input[] => new Array(Math.max(ticks, 0)).fill(input);

/** How many ticks a jump is off the ground, the one on which it lands included. */
const flightTicks = ({ jumpVelocity, gravity }: Kit): number => Math.ceil((-2 * jumpVelocity) / gravity) + 1;

/** A plain button is entered with the first direction that has no normal of its own. */
function directionFor(kit: Kit, binding: Binding): number {
  const group = (binding.air ? kit.air : kit.ground).normals.find(
    ({ buttons }) => buttons === binding.buttons,
  );
  return (
    binding.direction || (DIRECTION_ORDER.find((digit) => group?.byDirection[digit][0] === binding) ?? 5)
  );
}

/** What to enter for a binding from where it can be done, without any charge. */
function coreOf(kit: Kit, binding: Binding): Input[] {
  const { buttons, direction, motion, charge } = binding;
  if (buttons === 0) return [direction, 5, direction].map(fromNumpad);
  // The same direction twice is two taps.
  const taps = motion.flatMap((digit, index) => (digit === motion[index - 1] ? [5, digit] : [digit]));
  const digits = taps.slice(charge > 0 ? 1 : 0);
  const last = digits.pop() ?? directionFor(kit, binding);
  return [...digits.map(fromNumpad), fromNumpad(last) | buttonsToInput(buttons)];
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
  const core = coreOf(kit, binding);
  const entry = (lead: Input[]): Entry => ({ inputs: [...lead, ...core], leadIn: lead.length });
  for (const held of chargesOf(binding)) {
    const charge = repeat(held, binding.charge);
    if (!binding.air) yield entry(charge);
    // A ground motion that would itself jump or dash is entered in a jump, to come out on landing.
    const ticks = binding.air ? airTicks(kit, binding) : [flightTicks(kit) + kit.landing + 1];
    for (const tick of ticks) {
      const wait = kit.preJump + tick - 1 - core.length;
      if (wait <= LONGEST_WAIT) yield entry([...charge, (held & ~DOWN) | UP, ...repeat(held, wait)]);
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

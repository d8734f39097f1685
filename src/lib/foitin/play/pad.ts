import { buttonBit, BUTTONS, numpad, type Facing, type Input } from '../../game/input';
import type { Binding } from '../kit';
import { DEFAULTS, LONGEST_CHARGE } from '../values';

/*
 * What a player has entered lately. There are two clocks: `tick` counts every tick, while `clock` stands still in
 * hitstop, so that nothing ages there. Directions are numpad digits as on screen, and are read against a facing
 * only when a move is about to start.
 */
export interface Pad {
  input: Input;
  direction: number;
  tick: number;
  clock: number;
  /** The ticks after which the present left or right, and the present up or down, began to be held. */
  acrossSince: number;
  uprightSince: number;
  /** The number of the present run: a stretch of one direction. */
  run: number;
  /** The latest runs, in a ring: each one's direction and, once it is over, the clock of its last tick. */
  runs: number[];
  /** For each of those, the two hold times on its last tick. */
  holds: number[];
  /** The latest press of each button, `PRESS_FIELDS` numbers apiece. */
  presses: number[];
  /** A bit for each button whose press has not started a move. */
  unused: number;
  /** The clocks of the latest press and of the latest double tap, and which way that went. */
  pressClock: number;
  dashClock: number;
  dashSide: Facing;
}

const RING = 32;
const DIGITS = 16;
const HOLD_SPAN = 1024;
const LONG_AGO = -1000;

const PRESS_TICK = 0;
const PRESS_CLOCK = 1;
const PRESS_RUN = 2;
const PRESS_DIRECTION = 3;
const PRESS_FIELDS = 4;

const BUTTON_SHIFT = 31 - Math.clz32(buttonBit(0));
const NEUTRAL_DIGIT = 5;

/** By numpad digit: -1 for left, 1 for right; then -1 for down, 1 for up. */
export const ACROSS: readonly number[] = [0, -1, 0, 1, -1, 0, 1, -1, 0, 1];
export const UPRIGHT: readonly number[] = [0, -1, -1, -1, 0, 0, 0, 1, 1, 1];

/** Turns a digit as on screen into one for a fighter's facing, and back. */
const facedDigit = (digit: number, facing: Facing): number =>
  facing === 1 ? digit : digit - 2 * ACROSS[digit];

export const buttonsToInput = (buttons: number): Input => buttons << BUTTON_SHIFT;

const zeros = (length: number): number[] => new Array(length).fill(0);

export function createPad(buttonCount: number): Pad {
  const pad: Pad = {
    input: 0,
    direction: NEUTRAL_DIGIT,
    tick: 0,
    clock: 0,
    acrossSince: 0,
    uprightSince: 0,
    run: 0,
    runs: zeros(RING),
    holds: zeros(RING),
    presses: zeros(buttonCount * PRESS_FIELDS),
    unused: 0,
    pressClock: LONG_AGO,
    dashClock: LONG_AGO,
    dashSide: 1,
  };
  forget(pad);
  return pad;
}

/** Buttons that are down stay down, so that going on holding one is still no press. */
export function forget(pad: Pad): void {
  pad.direction = NEUTRAL_DIGIT;
  pad.input &= BUTTONS;
  pad.acrossSince = pad.uprightSince = pad.tick;
  pad.run = pad.unused = 0;
  pad.runs[0] = NEUTRAL_DIGIT;
  pad.pressClock = pad.dashClock = LONG_AGO;
}

const slotOf = (run: number): number => run & (RING - 1);

const directionOf = (pad: Pad, run: number): number => pad.runs[slotOf(run)] % DIGITS;

/** The clock of a run's last tick so far. */
const endOf = (pad: Pad, run: number): number =>
  run === pad.run ? pad.clock : (pad.runs[slotOf(run)] / DIGITS) | 0;

/** How long each part of the present direction has been held, as one number. */
function presentHolds({ tick, acrossSince, uprightSince }: Pad): number {
  const held = (since: number): number => Math.min(tick - since, LONGEST_CHARGE);
  return held(acrossSince) * HOLD_SPAN + held(uprightSince);
}

/** A tap, neutral, and the same tap again, within the usual time for a motion. */
function isDoubleTap(pad: Pad, clock: number): boolean {
  const { run, direction } = pad;
  return (
    (direction === 4 || direction === 6) &&
    run >= 3 &&
    directionOf(pad, run - 1) === NEUTRAL_DIGIT &&
    directionOf(pad, run - 2) === direction &&
    clock - endOf(pad, run - 3) <= DEFAULTS.motionWindow
  );
}

/** Closes the present run, as of the tick before, and opens the next. */
function turnTo(pad: Pad, direction: number, clock: number): void {
  const before = pad.direction;
  pad.runs[slotOf(pad.run)] = pad.clock * DIGITS + before;
  pad.holds[slotOf(pad.run)] = presentHolds(pad);
  pad.run++;
  pad.runs[slotOf(pad.run)] = pad.direction = direction;
  if (ACROSS[direction] !== ACROSS[before]) pad.acrossSince = pad.tick;
  if (UPRIGHT[direction] !== UPRIGHT[before]) pad.uprightSince = pad.tick;
  if (isDoubleTap(pad, clock)) {
    pad.dashClock = clock;
    pad.dashSide = direction === 6 ? 1 : -1;
  }
}

function recordChange(pad: Pad, input: Input, clock: number): void {
  const direction = numpad(input);
  if (direction !== pad.direction) turnTo(pad, direction, clock);
  const pressed = (input & ~pad.input) >> BUTTON_SHIFT;
  if (pressed !== 0) recordPresses(pad, pressed, clock);
  pad.input = input;
}

/** Takes in one tick's input. A tick of hitstop has the clock of the tick that will end it. */
export function record(pad: Pad, input: Input, clock: number): void {
  if (input !== pad.input) recordChange(pad, input, clock);
  pad.tick++;
  pad.clock = clock;
}

function recordPresses(pad: Pad, pressed: number, clock: number): void {
  const { presses } = pad;
  for (let at = 0, bit = 1; at < presses.length; at += PRESS_FIELDS, bit <<= 1) {
    if (!(pressed & bit)) continue;
    presses[at + PRESS_TICK] = pad.tick;
    presses[at + PRESS_CLOCK] = clock;
    presses[at + PRESS_RUN] = pad.run;
    presses[at + PRESS_DIRECTION] = pad.direction;
    pad.unused |= bit;
    pad.pressClock = clock;
  }
}

export const hasPress = (pad: Pad, buffer: number): boolean =>
  pad.unused !== 0 && pad.clock - pad.pressClock < buffer;

export const hasDoubleTap = (pad: Pad, buffer: number): boolean => pad.clock - pad.dashClock < buffer;

/** Where a press is in `presses`. */
export type Press = number;
export const NO_PRESS = -1;

/** The buffered press that completes a button or a chord. A chord's presses may be one tick apart. */
export function findPress(pad: Pad, buttons: number, buffer: number): Press {
  if (buttons === 0 || (pad.unused & buttons) !== buttons) return NO_PRESS;
  const { presses } = pad;
  let last = NO_PRESS;
  let firstTick = pad.tick;
  for (let at = 0, bit = 1; bit <= buttons; at += PRESS_FIELDS, bit <<= 1) {
    if (!(buttons & bit)) continue;
    firstTick = Math.min(firstTick, tickOf(pad, at));
    if (last === NO_PRESS || tickOf(pad, at) > tickOf(pad, last)) last = at;
  }
  const isTogether = tickOf(pad, last) - firstTick <= 1;
  return isTogether && pad.clock - presses[last + PRESS_CLOCK] < buffer ? last : NO_PRESS;
}

export const tickOf = (pad: Pad, press: Press): number => pad.presses[press + PRESS_TICK];

/** The direction that was held as the button went down. */
export const directionAt = (pad: Pad, press: Press, facing: Facing): number =>
  facedDigit(pad.presses[press + PRESS_DIRECTION], facing);

/** Uses up a press, with all that came before it or on its tick. */
export function spend(pad: Pad, press: Press): void {
  const spentTick = tickOf(pad, press);
  for (let at = 0, bit = 1; at < pad.presses.length; at += PRESS_FIELDS, bit <<= 1) {
    if (tickOf(pad, at) <= spentTick) pad.unused &= ~bit;
  }
  spendDoubleTap(pad);
}

export function unspend(pad: Pad, buttons: number): void {
  pad.unused |= buttons;
}

export function spendDoubleTap(pad: Pad): void {
  pad.dashClock = LONG_AGO;
}

/** Whether a run held a direction for some ticks. A diagonal holds both of its parts. */
function hasHeld(pad: Pad, run: number, wanted: number, ticks: number): boolean {
  const direction = directionOf(pad, run);
  const holds = run === pad.run ? presentHolds(pad) : pad.holds[slotOf(run)];
  const isAcross = ACROSS[direction] === ACROSS[wanted] && holds >= ticks * HOLD_SPAN;
  const isUpright = UPRIGHT[direction] === UPRIGHT[wanted] && holds % HOLD_SPAN >= ticks;
  if (wanted === NEUTRAL_DIGIT) return isAcross && isUpright;
  return (ACROSS[wanted] === 0 || isAcross) && (UPRIGHT[wanted] === 0 || isUpright);
}

/** Whether a motion's directions came in order before a press. Looking back from the press finds the tightest fit. */
export function hasMotion(
  pad: Pad,
  press: Press,
  { motion, charge, window }: Binding,
  facing: Facing,
  isCharged: boolean,
): boolean {
  const earliest = pad.presses[press + PRESS_CLOCK] - window + 1;
  const oldestRun = Math.max(0, pad.run - RING + 1);
  let step = motion.length - 1;
  for (let run = pad.presses[press + PRESS_RUN]; run >= oldestRun && endOf(pad, run) >= earliest; run--) {
    const wanted = facedDigit(motion[step], facing);
    const fits =
      charge === 0
        ? directionOf(pad, run) === wanted
        : hasHeld(pad, run, wanted, step === 0 && !isCharged ? charge : 1);
    if (fits && step-- === 0) return true;
  }
  return false;
}

/** How much of a pad's past a character's moves can read. */
export interface Memory {
  /** By numpad digit: for how many ticks a run of it can still be the start of a motion or a dash. */
  ticks: readonly number[];
  longestCharge: number;
}

export function memoryOf(bindings: readonly Binding[]): Memory {
  const ticks = ACROSS.map(() => 0);
  for (const { buttons, direction, motion, charge, window } of bindings) {
    const first = buttons === 0 ? direction : motion[0];
    // A diagonal holds a charge too, so any direction is taken to.
    const digits = charge > 0 ? [...ticks.keys()] : first ? [first, facedDigit(first, -1)] : [];
    for (const digit of digits) ticks[digit] = Math.max(ticks[digit], window || DEFAULTS.motionWindow);
  }
  return { ticks, longestCharge: Math.max(0, ...bindings.map(({ charge }) => charge)) };
}

/** The runs that a later press can still make use of. */
export function historyKey(pad: Pad, { ticks, longestCharge }: Memory): string {
  let key = '';
  for (let run = Math.max(0, pad.run - RING + 1); run <= pad.run; run++) {
    const direction = directionOf(pad, run);
    const age = pad.clock - endOf(pad, run);
    if (key === '' && age >= ticks[direction]) continue;
    const holds = run === pad.run ? presentHolds(pad) : pad.holds[slotOf(run)];
    const across = ACROSS[direction] && Math.min((holds / HOLD_SPAN) | 0, longestCharge);
    const upright = UPRIGHT[direction] && Math.min(holds % HOLD_SPAN, longestCharge);
    key += `${direction},${age},${across},${upright};`;
  }
  return key;
}

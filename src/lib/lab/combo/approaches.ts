import type { Action } from '../../game/character';
import { BUTTONS, fromNumpad, LEFT, NEUTRAL, RIGHT, type Input } from '../../game/input';
import type { Span } from '../meter';
import type { Step } from '../notation';
import { chargeOf, jumpInputOf, leadOf, leadsInto, repeat, startsWithJump } from './inputs';
import type { Outlook, Rehearsal } from './rehearsal';
import type { Route } from './route';

/** One way to get from a route to the next step's press. `from` and `to` are the ticks on which the step may begin. */
export interface Approach extends Span {
  /** What is entered first, from the tick after the route: a walk, a jump, a run. */
  prelude: readonly Input[];
  /** What is held from then until the motion. */
  fill: Input;
}

/** A walk that stops before the press is tried at every length up to this; a jump or a run, this many ticks late. */
const LONGEST_SHUFFLE = 8;

/** The first tap of a run, and the gap after it, can be entered before the fighter is free. */
const TAPS_AHEAD = 2;

const JUMPS = [9, 8, 7];

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(to - from + 1, 0) }, (_, index) => from + index);

/** Whether the action starts from a direction that is held for a while, and from nothing else. */
export const isCharged = (action: Action): boolean =>
  action.leadIn > 0 && chargeOf(action).ticks === action.leadIn;

/** From a jump, a run or a dash, players write either mark. */
export const takesEitherJoint = ({ action }: Step): boolean =>
  action.kind === 'movement' || leadOf(action).length > 0;

/** When the next step may begin, by its joint. A cancel waits for every hit if it can, unless a count says otherwise. */
function spansOf(rehearsal: Rehearsal, route: Route, { free, recovers, contacts }: Outlook): Span[] {
  const step = rehearsal.steps[route.moves.length];
  const previous = route.moves.at(-1)?.step;
  if (!previous) return [{ from: free, to: free + rehearsal.longestPause }];
  const latest = Math.max(free + step.action.inputs.length + rehearsal.longestPause, recovers ?? 0);
  const isLoose = takesEitherJoint(previous);
  if (step.joint === 'link' && !isLoose) return [{ from: free, to: latest }];

  const to = isLoose ? latest : free - 1;
  const after = (hits: number): Span => ({
    from: (contacts[hits - 1] ?? route.tick) + 1,
    to: Math.min(contacts[hits] ?? to, to),
  });
  if (previous.whiff) return [after(0)];
  if (previous.hits) return [after(Math.min(previous.hits, contacts.length))];
  return range(Math.min(1, contacts.length), contacts.length).reverse().map(after);
}

/** The jumps, run or earlier move that an action may be reached by. */
function leadsOf({ character }: Rehearsal, { action, jump }: Step): Input[][] {
  const lead = leadOf(action);
  // A ground move can come out of a jump's first ticks.
  if (lead.length === 0) return [[jumpInputOf(character)]];
  if (!startsWithJump(character, action)) return [lead];
  return (jump ? [jump] : JUMPS).map((digit) => {
    const across = fromNumpad(digit) & (LEFT | RIGHT);
    // A jump on a button takes its direction as it leaves the ground.
    if (lead[0] & BUTTONS) return action.inputs.slice(0, action.leadIn).map((input) => input | across);
    return [(across ? lead[0] & ~LEFT : lead[0]) | across];
  });
}

/** Whether inputs get the fighter going by a tick, which saves trying every press after a jump that is not allowed. */
function setsOff(rehearsal: Rehearsal, route: Route, prelude: readonly Input[], start: number): boolean {
  const { match } = rehearsal;
  const state = match.copy(route.state);
  for (let tick = route.tick + 1; tick <= start; tick++) {
    rehearsal.play(state, tick, prelude[tick - route.tick - 1] ?? NEUTRAL);
  }
  return match.started(state, 0) !== null || match.phase(state, 0) === 'movement';
}

function* ledApproaches(
  rehearsal: Rehearsal,
  route: Route,
  outlook: Outlook,
  span: Span,
): Generator<Approach> {
  const index = route.moves.length;
  const step = rehearsal.steps[index];
  const previous = route.moves.at(-1)?.action;
  const fill = rehearsal.rests[index];
  const led = (prelude: Input[]): Approach => {
    const from = route.tick + prelude.length + rehearsal.cores[index].length;
    return {
      prelude,
      fill,
      from,
      to: Math.max(from + step.action.inputs.length + rehearsal.longestPause, span.to),
    };
  };

  const isUnderWay = previous && leadsInto(previous, step.action);
  if (previous && !step.jump && !step.jumpCancel && !step.walks) yield { prelude: [], fill, ...span };
  if (isUnderWay && !startsWithJump(rehearsal.character, step.action)) {
    const remainder = leadOf(step.action).slice(previous.inputs.length);
    if (remainder.length > 0) yield led(remainder);
    if (step.joint === 'cancel' || previous.kind === 'movement') return;
  }

  const cancels = step.joint === 'cancel' && span.from < outlook.free;
  const free = Math.max(outlook.free, span.from);
  const canWait = route.moves.length > 0 || step.walks;
  const linking = range(free + Number(step.walks), free + (canWait ? LONGEST_SHUFFLE : 0));
  const starts = cancels ? range(span.from, Math.min(span.to, free - 1)) : linking;
  if (cancels && span.to >= free && !step.jumpCancel) starts.push(...linking);
  for (const lead of leadsOf(rehearsal, step)) {
    const ahead = lead[0] === RIGHT && previous && !step.walks ? TAPS_AHEAD : 0;
    for (const start of starts.filter((tick) => !outlook.hitstop.has(tick))) {
      const walk = repeat(RIGHT, step.walks ? start - free : 0);
      const prelude = [...repeat(fill, start - ahead - route.tick - 1 - walk.length), ...walk, ...lead];
      if (start >= free || setsOff(rehearsal, route, prelude, start)) yield led(prelude);
    }
  }
}

/** Walking right up to the motion, and then short walks that stop before it. */
function* walkingApproaches(
  rehearsal: Rehearsal,
  route: Route,
  { free }: Outlook,
  span: Span,
): Generator<Approach> {
  const index = route.moves.length;
  const rest = rehearsal.rests[index];
  const start = Math.max(free, span.from);
  const waiting = repeat(rest, start - route.tick - 1);
  const from = start + rehearsal.cores[index].length;
  const to = Math.max(from + rehearsal.longestPause, span.to);
  yield { prelude: waiting, fill: RIGHT, from, to };
  for (const ticks of range(1, LONGEST_SHUFFLE)) {
    yield { prelude: [...waiting, ...repeat(RIGHT, ticks)], fill: rest, from: from + ticks, to };
  }
}

/** The ways that a player would try to do the route's next step, plainest first. */
export function approachesTo(rehearsal: Rehearsal, route: Route, outlook: Outlook): Approach[] {
  const index = route.moves.length;
  const step = rehearsal.steps[index];
  return spansOf(rehearsal, route, outlook).flatMap((span) => {
    const ready = index === 0 && route.tick === 0 ? rehearsal.warmUp + 1 : 0;
    const allowed = { ...span, from: Math.max(span.from, ready), to: span.to + ready };
    if (step.jumpCancel || leadOf(step.action).length > 0)
      return [...ledApproaches(rehearsal, route, outlook, allowed)];
    if (step.walks) return [...walkingApproaches(rehearsal, route, outlook, allowed)];
    const fill = rehearsal.rests[index];
    if (index > 0) return { prelude: [], fill, ...allowed };
    // The opponent waits for an opener, so one timing is as good as another.
    const from = allowed.from + rehearsal.cores[index].length - 1;
    return { prelude: [], fill, from, to: step.antiAir ? allowed.to : from };
  });
}

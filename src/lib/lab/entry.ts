import type { Action } from '../game/character';
import { faced, NEUTRAL, type Input } from '../game/input';
import type { Player } from '../game/player';
import type { Match } from '../game/ruleset';
import { LONGEST_WAIT } from './advantage';
import { guarded } from './guard';
import { stepAs } from './play';

/** Inputs timed to make a move come out. All counts start at 0, on the tick after the state that it was made for. */
export interface Entry {
  /** Facing right. */
  inputs: ArrayLike<Input>;
  /** When `inputs[0]` is due. Below 0, that many inputs are skipped. */
  start: number;
  /** When the fighter starts to act on it. Until then it is only a motion, entered ahead of time. */
  acts: number;
}

/** Who is entering moves, and from when. */
export interface Moment {
  match: Match;
  state: unknown;
  player: Player;
  /** Whether the player blocks what is already on its way. */
  guarding: boolean;
}

export const inputDue = ({ inputs, start }: Entry, tick: number): Input => inputs[tick - start] ?? NEUTRAL;

/** Plays an entry on a copy against an opponent who does nothing more, until `done` or for `ticks`. */
function rehearse(
  moment: Moment,
  entry: Entry,
  ticks: number,
  done: (state: unknown) => boolean,
): number | null {
  const { match, player, guarding } = moment;
  const state = match.copy(moment.state);
  for (let tick = 0; tick < ticks; tick++) {
    const due = faced(inputDue(entry, tick), match.forward(state, player));
    const input = guarding && tick < entry.acts ? guarded(match, state, player, due, NEUTRAL) : due;
    stepAs(match, state, player, input, NEUTRAL);
    if (done(state)) return tick;
  }
  return null;
}

/** How many ticks pass before the first on which the player can act; null if that never comes. */
export function ticksUntilFree(moment: Moment): number | null {
  const isFree = (state: unknown): boolean => moment.match.canAct(state, moment.player);
  if (isFree(moment.state)) return 0;
  const last = rehearse(moment, { inputs: [], start: 0, acts: LONGEST_WAIT }, LONGEST_WAIT, isFree);
  return last === null ? null : last + 1;
}

/** Actions that the game picks between at random share their inputs, and any of them will do. */
export const isSameEntry = (a: Action | null, b: Action): boolean =>
  a === b ||
  (a?.inputs.length === b.inputs.length && a.inputs.every((input, index) => input === b.inputs[index]));

/** The first move that an entry brings out within some ticks, and when. */
export function firstMove(
  moment: Moment,
  entry: Entry,
  ticks: number,
): { action: Action; tick: number } | null {
  let action: Action | null = null;
  const tick = rehearse(moment, entry, ticks, (state) => {
    action = moment.match.started(state, moment.player);
    return action !== null;
  });
  return action && tick !== null ? { action, tick } : null;
}

/** Whether the action begins just as `inputs[trigger]` is read. */
function comesOut(moment: Moment, entry: Entry, action: Action, trigger: number): boolean {
  const due = entry.start + trigger;
  const hasBegun = (state: unknown): boolean =>
    isSameEntry(moment.match.started(state, moment.player), action);
  return rehearse(moment, entry, due + 1, hasBegun) === due;
}

/**
 * Times inputs for a fighter who may act from tick `acts`, with as many of them as possible entered beforehand: all
 * of a motion, none of the jump before an air attack. `inputs[trigger]` is the one that starts the action.
 */
export function enterFrom(
  moment: Moment,
  acts: number,
  action: Action,
  inputs: ArrayLike<Input> = action.inputs,
  trigger: number = inputs.length - 1,
): Entry {
  for (let ahead = trigger; ahead > 0; ahead--) {
    const entry = { inputs, start: acts - ahead, acts };
    if (comesOut(moment, entry, action, trigger)) return entry;
  }
  return { inputs, start: acts, acts };
}

/** Times an action to interrupt the move under way as early as it can; null if it cannot. */
export function enterCancel(moment: Moment, action: Action): Entry | null {
  const trigger = action.inputs.length - 1;
  const free = ticksUntilFree(moment) ?? 0;
  for (let due = 0; due < free; due++) {
    const entry = { inputs: action.inputs, start: due - trigger, acts: 0 };
    if (comesOut(moment, entry, action, trigger)) return entry;
  }
  return null;
}

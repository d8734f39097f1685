import type { Action } from '../../game/character';
import { faced, NEUTRAL, type Input } from '../../game/input';
import type { Contact, Match } from '../../game/ruleset';
import { LONGEST_WAIT } from '../advantage';
import { isSameEntry } from '../entry';
import type { Step } from '../notation';
import { contactOn } from '../play';

/** A combo as far as it has been timed. Player 1 performs it on a player 2 who holds nothing. */
export interface Route {
  /** Facing right, from tick 1 through the first tick of the last move. */
  inputs: readonly Input[];
  /** The state after those inputs. */
  state: unknown;
  /** What each step so far brought out, and on which tick. */
  moves: readonly { action: Action; tick: number }[];
  hits: number;
}

export const emptyRoute = (match: Match): Route => ({ inputs: [], state: match.start(), moves: [], hits: 0 });

export const playInput = (match: Match, state: unknown, input: Input): void =>
  match.step(state, faced(input, match.forward(state, 0)), NEUTRAL);

/** How one timing of a step turned out. */
export type Attempt =
  | { outcome: 'absent' }
  | {
      outcome: 'lands' | 'misses' | 'drops';
      route: Route;
      press: number;
      begins: number;
      contacts: number[];
    };

/** A press is never kept longer than a ruleset's longest buffer, hitstop aside. */
const LONGEST_BUFFER = 8;

/** Plays `inputs` through their last press; null if that changes an earlier move or drops the combo. */
function playUpToPress(match: Match, before: Route, inputs: readonly Input[]): Route | null {
  const keepsPast = before.inputs.every((input, index) => input === inputs[index]);
  const from = keepsPast ? before : emptyRoute(match);
  const state = match.copy(from.state);
  let { hits } = from;
  for (let tick = from.inputs.length + 1; tick < inputs.length; tick++) {
    playInput(match, state, inputs[tick - 1]);
    const earlier = before.moves.find((move) => move.tick === tick);
    if (earlier && match.started(state, 0) !== earlier.action) return null;
    const contact = contactOn(match, state, 1);
    if (contact && breaksCombo(contact, hits++)) return null;
  }
  return { inputs, state, moves: before.moves, hits };
}

const breaksCombo = (contact: Contact, hitsBefore: number): boolean =>
  contact.result !== 'hit' || (hitsBefore > 0 && contact.combo === 1);

/** Tries inputs whose last one is the step's press, and lets its move run out. */
export function attempt(match: Match, before: Route, step: Step, inputs: readonly Input[]): Attempt {
  const played = playUpToPress(match, before, inputs);
  if (!played) return { outcome: 'absent' };

  const { state } = played;
  let { hits } = played;
  let route: Route | undefined;
  let move: Route['moves'][number] | undefined;
  const contacts: number[] = [];
  let dropped = false;
  for (let tick = inputs.length, waited = 0; tick < inputs.length + LONGEST_WAIT; tick++) {
    playInput(match, state, inputs[tick - 1] ?? NEUTRAL);
    const started = match.started(state, 0);
    if (!move && isSameEntry(started, step.action)) move = { action: started!, tick };
    if (!move && !match.isFrozen(state, 0) && ++waited > LONGEST_BUFFER) break;

    const contact = contactOn(match, state, 1);
    if (contact) {
      const breaks = breaksCombo(contact, hits++);
      if (contact.move === move?.action.move && contacts.push(tick) === 1) dropped = breaks;
    }
    if (move?.tick === tick) {
      const waiting = Array<Input>(tick - inputs.length).fill(NEUTRAL);
      route = {
        inputs: [...inputs, ...waiting],
        state: match.copy(state),
        moves: [...before.moves, move],
        hits,
      };
    }
    if (move && match.canAct(state, 0) && !match.hasProjectile(state, 0)) break;
  }
  if (!move || !route) return { outcome: 'absent' };

  const shouldHit = step.action.kind !== 'movement' && !step.whiff;
  const asTyped = step.whiff ? contacts.length === 0 : !shouldHit || contacts.length >= (step.hits ?? 1);
  const outcome = dropped ? 'drops' : asTyped ? 'lands' : 'misses';
  return { outcome, route, press: inputs.length, begins: move.tick, contacts };
}

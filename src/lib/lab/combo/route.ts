import type { Action } from '../../game/character';
import type { Input } from '../../game/input';
import type { Contact } from '../../game/ruleset';
import { isSameEntry } from '../entry';
import type { Step } from '../notation';

/** A step that has come out. */
export interface Move {
  step: Step;
  /** What the game made of it, which differs where it picks between moves. */
  action: Action;
  tick: number;
  hits: number;
}

/** A combo as far as it has been timed, up to the first tick of its last move. Player 1 performs it. */
export interface Route {
  before: Route | null;
  /** Facing right, for the ticks since `before`. */
  inputs: readonly Input[];
  tick: number;
  /** The state after `tick`. */
  state: unknown;
  moves: readonly Move[];
  hits: number;
  damage: number;
}

/** A route that starts from a state. */
export const routeAt = (state: unknown, tick: number): Route => ({
  before: null,
  inputs: [],
  tick,
  state,
  moves: [],
  hits: 0,
  damage: 0,
});

export function inputsOf(route: Route): Input[] {
  const parts: (readonly Input[])[] = [];
  for (let part: Route | null = route; part; part = part.before) parts.push(part.inputs);
  return parts.reverse().flat();
}

/** Any action with the same inputs will do, unless the typed one is a rarer form that has to be earned. */
export const countsAs = (started: Action | null, typed: Action): boolean =>
  started === typed || (isSameEntry(started, typed) && !typed.needs?.settings);

export const breaksCombo = (contact: Contact, hitsBefore: number): boolean =>
  contact.result !== 'hit' || (hitsBefore > 0 && contact.combo === 1);

export const isMeantToHit = ({ action, whiff, isHarmless }: Step): boolean =>
  action.kind !== 'movement' && !whiff && !isHarmless;

export const hasLanded = ({ step, hits }: Move): boolean => !isMeantToHit(step) || hits >= (step.hits ?? 1);

/** Which of the moves made a contact; -1 for none. Projectiles of one kind arrive in the order they were thrown. */
export function sourceOf(contact: Contact, moves: readonly Move[]): number {
  const isNamed = ({ action }: Move): boolean => action.move === contact.move;
  const isDue = (move: Move): boolean => isNamed(move) && !hasLanded(move);
  const due = contact.projectile ? moves.findIndex(isDue) : -1;
  return due >= 0 ? due : moves.findLastIndex(isNamed);
}

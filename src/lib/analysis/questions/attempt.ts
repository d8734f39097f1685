import type { Action } from '../../game/character';
import type { Input } from '../../game/input';
import { PLAYERS, type Player } from '../../game/player';
import { isSameEntry } from '../../lab/entry';
import { remembered } from '../remembered';
import type { Begun, Blow, Exchange, Proof } from './exchange';
import { direct, ledIn } from './layouts';

/** One action added to an exchange. */
export interface Attempt {
  base: Exchange;
  player: Player;
  action: Action;
  /** When the jump or run that the action needs may start. Without it, the fighter has to be there already. */
  ready?: number;
}

/** An attempt that has reached the opponent. `exchange` has been played at least as far as the blow. */
export interface Landed {
  exchange: Exchange;
  begins: number;
  blow: Blow;
}

/** Whether two lists in order of time agree before a tick. */
function isSameList<Event extends { tick: number }>(
  ours: readonly Event[],
  theirs: readonly Event[],
  before: number,
  isSame: (a: Event, b: Event) => boolean,
): boolean {
  for (let index = 0; ; index++) {
    const a = ours[index];
    const b = theirs[index];
    const isOver = !a || a.tick >= before;
    if (isOver || !b) return isOver && (!b || b.tick >= before);
    if (a.tick !== b.tick || !isSame(a, b)) return false;
  }
}

const isAttack = ({ action }: Begun): boolean => action.kind !== 'movement';
const isSameAction = (a: Begun, b: Begun): boolean => a.action === b.action;
const isSameResult = (a: Blow, b: Blow): boolean => a.result === b.result;

/** Whether a variation's inputs have left every attack and blow before a tick as it was. */
export const keepsPast = (base: Exchange, variation: Exchange, tick: number): boolean =>
  isSameList(base.blows, variation.blows, tick, isSameResult) &&
  PLAYERS.every((player) =>
    isSameList(
      base.moves[player].filter(isAttack),
      variation.moves[player].filter(isAttack),
      tick,
      isSameAction,
    ),
  );

const setOf = remembered((actions: readonly Action[]) => new Set(actions));

/**
 * Plays each way in which the action really begins on a tick up to there, and gives the first that `judge` makes
 * something of.
 */
function firstBeginning<Found>(
  attempt: Attempt,
  begins: number,
  judge: (exchange: Exchange) => Found | null,
): Found | null {
  const { base, player, action, ready } = attempt;
  const startable = base.match.startable(base.playTo(begins).stateAt(begins - 1), player);
  if (action.kind === 'movement' || setOf(startable).has(action)) {
    for (const inputs of direct(base, player, action, begins)) {
      const exchange = begunWith(attempt, inputs, begins);
      if (!exchange) continue;
      const found = judge(exchange);
      if (found) return found;
      // These layouts differ only in how the press is entered.
      break;
    }
  }
  if (ready === undefined) return null;
  for (const inputs of ledIn(base, player, action, begins, ready)) {
    const exchange = begunWith(attempt, inputs, begins);
    const found = exchange && judge(exchange);
    if (found) return found;
  }
  return null;
}

function begunWith({ base, player, action }: Attempt, inputs: Input[], begins: number): Exchange | null {
  const exchange = base.varied(player, { inputs }).playTo(begins);
  const last = exchange.moves[player].at(-1);
  const hasBegun = last?.tick === begins && isSameEntry(last.action, action);
  return hasBegun && keepsPast(base, exchange, begins) ? exchange : null;
}

/** The first way in which the action begins, as early as it can between two ticks. */
export function beginEarliest(attempt: Attempt, from: number, to: number): Exchange | null {
  for (let begins = from; begins <= to; begins++) {
    const exchange = firstBeginning(attempt, begins, (begun) => begun);
    if (exchange) return exchange;
  }
  return null;
}

/** The first blow of the move that has just begun; null if it misses, comes after `deadline`, or is hit first. */
function firstBlow({ base, player }: Attempt, exchange: Exchange, deadline: number): Blow | null {
  const { tick: begins, action } = exchange.moves[player].at(-1)!;
  // An earlier use of the same move may have left a projectile, or a fall that hurts.
  const isLeftOver = ({ tick, move, contact }: Blow): boolean =>
    Boolean(contact?.projectile || contact?.knockdown) &&
    base.blows.some(
      (blow) => blow.tick === tick && blow.move === move && blow.contact?.combo === contact?.combo,
    );
  const isOwn = (blow: Blow): boolean =>
    blow.tick >= begins && blow.attacker === player && blow.move === action.move && !isLeftOver(blow);
  const isBeaten = ({ tick, attacker }: Blow): boolean => tick >= begins && attacker !== player;
  exchange.playUntil(() => exchange.blows.some(isOwn) || exchange.tick > deadline || exchange.isIdle(player));
  const blow = exchange.blows.find(isOwn);
  return blow && blow.tick <= deadline && !exchange.blows.some(isBeaten) ? blow : null;
}

export interface Aim {
  /** The ticks on which to try beginning. */
  from: number;
  to: number;
  /** No later blow is of interest. */
  deadline?: number;
  accepts?(landed: Landed): boolean;
}

/** For each tick on which the action can begin and land as wanted, one way that it does. */
export function* landings(
  attempt: Attempt,
  { from, to, deadline = Infinity, accepts }: Aim,
): Generator<Landed> {
  function landedBy(exchange: Exchange): Landed | null {
    const begins = exchange.tick;
    const blow = firstBlow(attempt, exchange, deadline);
    const landed = blow && { exchange, begins, blow };
    return landed && accepts?.(landed) !== false ? landed : null;
  }
  for (let begins = from; begins <= to; begins++) {
    const landed = firstBeginning(attempt, begins, landedBy);
    if (landed) yield landed;
  }
}

const TICKS_PER_PAUSE = 16;

/** The same, with chances to pause: after a long move there are thousands of ticks to try. */
export function* allLandings(attempt: Attempt, aim: Aim): Generator<void, Landed[]> {
  const found: Landed[] = [];
  for (let from = aim.from; from <= aim.to; from += TICKS_PER_PAUSE) {
    if (from > aim.from) yield;
    const to = Math.min(from + TICKS_PER_PAUSE - 1, aim.to);
    found.push(...landings(attempt, { from, to, deadline: aim.deadline, accepts: aim.accepts }));
  }
  return found;
}

/** The take of a landing that is known to begin on a tick. */
export function proofAt(begins: number, attempt: Attempt, aim: Aim): Proof {
  const [{ exchange, blow }] = landings(attempt, { ...aim, from: begins, to: begins });
  return exchange.proof(blow.tick);
}

/** Timings that follow each other without a break. */
export interface Window {
  /** On how many ticks the action can begin, without hitstop or the input buffer. */
  ticks: number;
  timings: Landed[];
}

/** The widest, and of those the first. */
export function widestWindow(base: Exchange, timings: Iterable<Landed>): Window | null {
  let widest: Window | null = null;
  let window: Window | null = null;
  for (const landed of timings) {
    const apart: number = window
      ? base.ticksBetween(window.timings.at(-1)!.begins, landed.begins - 1)
      : Infinity;
    if (!window || apart > 1) window = { ticks: 1, timings: [] };
    else window.ticks += apart;
    window.timings.push(landed);
    if (window.ticks > (widest?.ticks ?? 0)) widest = window;
  }
  return widest;
}

/** The damage of a player's hits from a tick on, once the exchange is over. */
export const damageFrom = (exchange: Exchange, player: Player, tick: number): number =>
  exchange
    .settle()
    .blows.filter((blow) => blow.attacker === player && blow.result === 'hit' && blow.tick >= tick)
    .reduce((sum, { contact }) => sum + (contact?.damage ?? 0), 0);

import type { Action } from '../../game/character';
import type { Input } from '../../game/input';
import { PLAYERS, type Player } from '../../game/player';
import { isSameEntry } from '../../lab/entry';
import type { Begun, Blow, Exchange } from './exchange';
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

function isSameList<Event extends { tick: number }>(
  lists: [Event[], Event[]],
  before: number,
  isSame: (a: Event, b: Event) => boolean,
): boolean {
  const [ours, theirs] = lists.map((events) => events.filter(({ tick }) => tick < before));
  return (
    ours.length === theirs.length &&
    ours.every((event, index) => event.tick === theirs[index].tick && isSame(event, theirs[index]))
  );
}

const attacksIn = (moves: Begun[]): Begun[] => moves.filter(({ action }) => action.kind !== 'movement');

/** Whether a variation's inputs have left every attack and blow before a tick as it was. */
export function keepsPast(base: Exchange, variation: Exchange, tick: number): boolean {
  const keepsMoves = (player: Player): boolean =>
    isSameList(
      [attacksIn(base.moves[player]), attacksIn(variation.moves[player])],
      tick,
      (a, b) => a.action === b.action,
    );
  return (
    isSameList([base.blows, variation.blows], tick, (a, b) => a.result === b.result) &&
    PLAYERS.every(keepsMoves)
  );
}

/** Every way in which the action really begins on a tick, each played up to there. */
function* beginnings({ base, player, action, ready }: Attempt, begins: number): Generator<Exchange> {
  function* played(layouts: Iterable<Input[]>, isOneEnough: boolean): Generator<Exchange> {
    for (const inputs of layouts) {
      const exchange = base.varied(player, { inputs }).playTo(begins);
      const last = exchange.moves[player].at(-1);
      if (last?.tick !== begins || !isSameEntry(last.action, action)) continue;
      if (!keepsPast(base, exchange, begins)) continue;
      yield exchange;
      if (isOneEnough) return;
    }
  }
  const startable = base.match.startable(base.playTo(begins).stateAt(begins - 1), player);
  if (action.kind === 'movement' || startable.includes(action))
    yield* played(direct(base, player, action, begins), true);
  if (ready !== undefined) yield* played(ledIn(base, player, action, begins, ready), false);
}

/** The first way in which the action begins, as early as it can between two ticks. */
export function beginEarliest(attempt: Attempt, from: number, to: number): Exchange | null {
  for (let begins = from; begins <= to; begins++)
    for (const exchange of beginnings(attempt, begins)) return exchange;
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

interface Aim {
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
  for (let begins = from; begins <= to; begins++) {
    for (const exchange of beginnings(attempt, begins)) {
      const blow = firstBlow(attempt, exchange, deadline);
      if (!blow || accepts?.({ exchange, begins, blow }) === false) continue;
      yield { exchange, begins, blow };
      break;
    }
  }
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

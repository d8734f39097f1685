import { bisector } from 'd3-array';

/** Lists of these are kept in tick order. */
export interface Timed {
  tick: number;
}

const byTick = bisector((event: Timed) => event.tick);

/** How many of the events happen on or before the tick. */
export const countUpTo = (events: readonly Timed[], tick: number): number => byTick.right(events, tick);

export const upTo = <T extends Timed>(events: readonly T[], tick: number): T[] =>
  events.slice(0, countUpTo(events, tick));

export const lastUpTo = <T extends Timed>(events: readonly T[], tick: number): T | undefined =>
  events[countUpTo(events, tick) - 1];

/** Both ends included. */
export const between = <T extends Timed>(events: readonly T[], from: number, to: number): T[] =>
  events.slice(countUpTo(events, from - 1), countUpTo(events, to));

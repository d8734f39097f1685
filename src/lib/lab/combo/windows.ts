import type { Span } from '../meter';
import { isHitstop } from '../play';
import type { Approach } from './approaches';
import { attempt, type Played } from './attempt';
import type { Rehearsal } from './rehearsal';
import type { Route } from './route';
import type { Plan, Search } from './search';
import type { Work } from './work';

/** A timing of one step that works, and how the combo goes on from it. */
export interface Option {
  played: Played;
  rest: Plan;
}

export interface Window {
  /** On how many ticks the step can begin with the rest of the combo still possible, without buffer or hitstop. */
  window: number;
  /** The first of those ticks. */
  opens: number;
  /** The ticks on which its press works, buffer and hitstop included. */
  presses: Span;
  /** False when the search stopped before it found an edge, so that the window may be wider. */
  isExact: boolean;
}

/** Follows a plan for one step. */
export function follow(rehearsal: Rehearsal, route: Route, approach: Approach, { next }: Plan): Option {
  const played = attempt(rehearsal, route, approach, route.tick + next!.wait) as Played;
  return { played, rest: next!.rest };
}

/** Presses earlier and later than a timing that works, until it stops working. The options are in order. */
export function* measureWindow(
  rehearsal: Rehearsal,
  search: Search,
  route: Route,
  approach: Approach,
  found: Option,
): Work<Window & { options: Option[] }> {
  const options = [found];
  let isExact = true;
  // A buffered press begins its move no later than the press after it does.
  const deadlineOf = (press: number): number => Math.max(press, options[0].played.route.tick);

  for (const way of [-1, 1]) {
    for (let press = found.played.press + way; press > route.tick && press <= approach.to; press += way) {
      yield;
      const played = attempt(rehearsal, route, approach, press, way < 0 ? deadlineOf(press) : approach.to);
      if (played.outcome === 'absent' || played.route.tick < approach.from) break;
      const rest = yield* search.after(played);
      isExact &&= rest !== null || !search.gaveUp;
      if (!rest) break;
      if (way < 0) options.unshift({ played, rest });
      else options.push({ played, rest });
    }
  }

  const routes = options.map(({ played }) => played.route);
  const begins = new Set(
    routes.filter(({ state }) => !isHitstop(rehearsal.match, state)).map(({ tick }) => tick),
  );
  const presses = { from: options[0].played.press, to: options.at(-1)!.played.press };
  // With no combo to drop, a step can wait for longer than is tried.
  if (presses.to === approach.to && approach.to - approach.from >= rehearsal.longestPause) isExact = false;
  return { window: Math.max(begins.size, 1), opens: routes[0].tick, presses, isExact, options };
}

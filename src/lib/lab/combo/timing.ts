import type { Action } from '../../game/character';
import type { Step } from '../notation';
import { approachesTo } from './approaches';
import type { Rehearsal } from './rehearsal';
import type { Route } from './route';
import { prefersLate, type Plan, type Search } from './search';
import { follow, measureWindow, type Option, type Window } from './windows';
import type { Work } from './work';

/** One step as it was timed. */
export interface Timing extends Window {
  step: Step;
  /** What came out, which differs from the step's own action where the game picks between moves. */
  action: Action;
  /** The tick of its last press, which is the tick on which it begins. */
  tick: number;
}

/** How much play may be simulated to measure all of a combo's windows. */
const WINDOW_SECONDS = 20_000;

/** How far into a wide window a delayed step goes. */
const LONGEST_DELAY = 12;

const damageOf = ({ played, rest }: Option): number => played.route.damage + rest.damage;

/** Of the timings that do the most damage: the middle one for a delay, otherwise the one that a player aims for. */
function choose(rehearsal: Rehearsal, route: Route, options: readonly Option[]): Option {
  const exact = options.filter(({ played }) => played.press === played.route.tick);
  const most = Math.max(...exact.map(damageOf));
  const best = exact.filter((option) => damageOf(option) === most);
  if (rehearsal.steps[route.moves.length].delayed) return best[Math.min(best.length >> 1, LONGEST_DELAY)];
  return best.at(prefersLate(rehearsal, route) ? -1 : 0)!;
}

/** Plays out a plan for a whole combo, measuring each step's window after the timing chosen for those before it. */
export function* timeSteps(
  rehearsal: Rehearsal,
  search: Search,
  first: Plan,
): Work<{ route: Route; timings: Timing[] }> {
  const { steps } = rehearsal;
  const limit = rehearsal.spent + WINDOW_SECONDS * rehearsal.character.ruleset.tickRate;
  const timings: Timing[] = [];
  let route = rehearsal.start();
  let plan = first;
  for (const [index, step] of steps.entries()) {
    const approach = approachesTo(rehearsal, route, rehearsal.outlook(route))[plan.next!.approach];
    const found = follow(rehearsal, route, approach, plan);
    // Early steps cost the most to measure, so each may use a good share of what is left.
    search.allow((limit - rehearsal.spent) / Math.sqrt(steps.length - index));
    const { options, ...window } = yield* measureWindow(rehearsal, search, route, approach, found);
    const chosen = choose(rehearsal, route, options);
    [route, plan] = [chosen.played.route, chosen.rest];
    timings.push({ ...window, step, action: route.moves[index].action, tick: route.tick });
  }
  return { route, timings };
}

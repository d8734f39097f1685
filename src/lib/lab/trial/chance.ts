import type { Input } from '../../game/input';
import { approachesTo, type Approach } from '../combo/approaches';
import { leadOf } from '../combo/inputs';
import { Rehearsal } from '../combo/rehearsal';
import { routeAt, sourceOf, type Route } from '../combo/route';
import { Search } from '../combo/search';
import { follow, measureWindow, type Window } from '../combo/windows';
import type { Work } from '../combo/work';
import { upTo } from '../events';
import type { Step } from '../notation';
import { nearestMiss } from '../perform';
import type { Timeline } from '../timeline';
import { triggerOf } from './entering';
import type { Progress } from './progress';

/** An attempt as far as it has been played. */
export interface Run {
  timeline: Timeline;
  progress: Progress;
  /** What the player held on each tick, facing right. */
  held: readonly Input[];
}

/** How much play may be simulated to find one window. */
const CHANCE_SECONDS = 2000;

/** How many steps past its own a press's window has to leave possible. It keeps the judging of a long combo quick. */
const LOOK_AHEAD = 2;

/** The player's own attempt as a route, up to the first tick of its first `count` steps. */
export function routeOf(
  { timeline, progress, held }: Run,
  count: number,
  tick = progress.moves[count - 1].tick,
): Route {
  const moves = progress.moves.slice(0, count).map((move) => ({ ...move, hits: 0 }));
  const hits = upTo(progress.hits, tick);
  for (const hit of hits) {
    const source = sourceOf(hit, upTo(moves, hit.tick));
    if (source >= 0) moves[source].hits++;
  }
  return { ...routeAt(timeline.stateAt(tick), tick), inputs: held.slice(0, tick), moves, hits: hits.length };
}

/** The jump, run or walk that the player really did before a step, with the press itself left open. */
function ownApproach(rehearsal: Rehearsal, route: Route, { held, progress }: Run): Approach {
  const { action } = rehearsal.steps[route.moves.length];
  const core = rehearsal.cores[route.moves.length];
  const pressed = progress.moves[route.moves.length]?.tick ?? held.length;
  const entered = held.slice(route.tick, Math.max(route.tick, pressed - core.length));
  // A buffered press went down before the move began.
  const released = entered.findLastIndex((input) => !(input & triggerOf(action))) + 1;
  const prelude = entered.slice(0, released);
  return {
    prelude,
    fill: rehearsal.rests[route.moves.length],
    from: route.tick + 1,
    to: pressed + rehearsal.longestPause,
  };
}

/** When the route's next step could have been pressed with all of `steps` landing, or else the way to explain why not. */
function* windowAfter(
  run: Run,
  route: Route,
  steps: readonly Step[],
): Work<Window | { why: Work<{ reason: string }> }> {
  const rehearsal = new Rehearsal(run.timeline.setup, steps, { isUnderWay: true });
  const search = new Search(rehearsal);
  const ticks = CHANCE_SECONDS * run.timeline.ruleset.tickRate;
  search.allow(ticks);
  const step = steps[route.moves.length];
  const ownWays = leadOf(step.action).length > 0 || step.walks ? [ownApproach(rehearsal, route, run)] : [];
  const usualWays = route.moves.length > 0 ? approachesTo(rehearsal, route, rehearsal.outlook(route)) : [];
  for (const approach of [...ownWays, ...usualWays]) {
    const plan = yield* search.from(route, approach);
    if (!plan) continue;
    search.allow(ticks);
    return yield* measureWindow(rehearsal, search, route, approach, follow(rehearsal, route, approach, plan));
  }
  return { why: nearestMiss(rehearsal, search.furthest.misses) };
}

/** When the route's next step could have been pressed, given what the player had done; or why it could not. */
export function* chanceAfter(run: Run, route: Route, steps: readonly Step[]): Work<Window | string> {
  const through = route.moves.length + 1;
  if (through < steps.length) {
    const withRest = yield* windowAfter(run, route, steps.slice(0, through + LOOK_AHEAD));
    if ('window' in withRest && withRest.isExact) return withRest;
  }
  // If an earlier timing has already spoilt what comes later, this step still has a window of its own.
  const alone = yield* windowAfter(run, route, steps.slice(0, through));
  return 'why' in alone ? (yield* alone.why).reason : alone;
}

import type { Character } from '../game/character';
import { BUTTONS, faced, NEUTRAL } from '../game/input';
import type { Setup } from '../game/setup';
import { LONGEST_WAIT } from './advantage';
import { diagnose, nearerFirst } from './combo/diagnose';
import { Rehearsal } from './combo/rehearsal';
import { inputsOf, type Route } from './combo/route';
import { Search, type Miss } from './combo/search';
import { timeSteps, type Timing } from './combo/timing';
import { finish, type Work } from './combo/work';
import type { Step } from './notation';
import { providing } from './places';
import { emptyTake, type Take } from './take';
import { Timeline } from './timeline';

export interface Performance {
  /** Player 1 doing the combo, or as much of it as works, until both fighters have recovered. */
  take: Take;
  hits: number;
  damage: number;
  /** One a step; empty when the combo fails. The joints are those after the first. */
  timings: Timing[];
  /** The step that cannot work, from 0, and why. */
  failure: { index: number; reason: string } | null;
}

/** How much play may be simulated to find a timing that works. */
const SEARCH_SECONDS = 20_000;

/** How many other seeds a failing combo gets, when the game picks some of its moves at random. */
const OTHER_SEEDS = 12;

function playOut(setup: Setup, rehearsal: Rehearsal, route: Route): Omit<Performance, 'timings' | 'failure'> {
  const timeline = new Timeline(emptyTake(setup));
  const { match, end, hits } = timeline;
  const append = (input: number): void =>
    timeline.append(faced(input, match.forward(end, 0)), rehearsal.theirs(timeline.length + 1));
  for (const input of inputsOf(route)) append(input);
  const isFlying = (): boolean =>
    match.hasProjectile(end, 0) && timeline.length < route.tick + rehearsal.longestFlight;
  for (let waited = 0; waited < LONGEST_WAIT && (!match.canAct(end, 0) || isFlying()); waited++)
    append(NEUTRAL);
  // A knocked-out opponent never recovers.
  const lastHit = hits.at(-1);
  const recovery = lastHit && timeline.advantageOf(lastHit);
  const until = recovery ? lastHit.tick + Math.max(...recovery.freeAfter) : 0;
  while (timeline.length < until) append(NEUTRAL);

  const dropped = hits.findIndex((hit, index) => hit.result !== 'hit' || (index > 0 && hit.combo === 1));
  const last = hits[(dropped < 0 ? hits.length : dropped) - 1];
  return { take: timeline.take, hits: last?.combo ?? 0, damage: last?.comboDamage ?? 0 };
}

/** Of all the timings that failed, the one that came nearest to working. */
export function* nearestMiss(rehearsal: Rehearsal, misses: readonly Miss[]): Work<Miss & { reason: string }> {
  const explained = [];
  for (const miss of misses) {
    yield;
    explained.push({ ...miss, ...diagnose(rehearsal, miss) });
  }
  return explained.sort(nearerFirst)[0];
}

function* performIn(setup: Setup, steps: readonly Step[], seconds: number): Work<Performance> {
  const rehearsal = new Rehearsal(setup, steps);
  const search = new Search(rehearsal);
  search.allow(seconds * rehearsal.character.ruleset.tickRate);
  const plan = yield* search.from(rehearsal.start());
  if (plan) {
    const { route, timings } = yield* timeSteps(rehearsal, search, plan);
    return { ...playOut(setup, rehearsal, route), timings, failure: null };
  }
  const { index, misses } = search.furthest;
  const { before, tried, reason } = yield* nearestMiss(rehearsal, misses);
  const doubt = search.gaveUp ? ', at best; there are too many timings to try them all' : '';
  const played = playOut(setup, rehearsal, tried.outcome === 'absent' ? before : tried.route);
  return { ...played, timings: [], failure: { index, reason: reason + doubt } };
}

/** The room with what the steps need. A setting that turns one move into another is given for an opener alone. */
function provided(room: Setup, steps: readonly Step[], { actions }: Character): Setup {
  const opener = steps.find(({ action }) => action.kind !== 'movement') ?? steps[0];
  const plainPresses = actions
    .filter(({ needs }) => !needs?.settings)
    .map(({ inputs }) => inputs[0])
    .filter((input) => input & BUTTONS);
  const needs = steps.map((step) => {
    const { action, counter } = step;
    const isEarned = step !== opener && plainPresses.includes(action.inputs[0]);
    return { ...(!isEarned && action.needs?.settings), ...(counter && { counter }) };
  });
  return providing(room, { seed: opener.action.needs?.seed, settings: Object.assign({}, ...needs) });
}

/** Finds the timing for a typed combo, with player 1 attacking a player 2 who holds nothing. */
export function* performing(room: Setup, steps: readonly Step[]): Work<Performance> {
  const setup = provided(room, steps, room.characters[0]);
  const performance = yield* performIn(setup, steps, SEARCH_SECONDS);
  const reached = steps.slice(0, performance.failure ? performance.failure.index + 1 : 0);
  const isDownToLuck = reached.some(({ action }) => action.needs?.seed !== undefined);
  for (let seed = 0; isDownToLuck && seed < OTHER_SEEDS; seed++) {
    const other = yield* performIn({ ...setup, seed }, steps, SEARCH_SECONDS / OTHER_SEEDS / 2);
    if (!other.failure) return other;
  }
  return performance;
}

export const performCombo = (room: Setup, steps: readonly Step[]): Performance =>
  finish(performing(room, steps));

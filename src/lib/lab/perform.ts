import { faced, NEUTRAL } from '../game/input';
import type { Setup } from '../game/setup';
import { LONGEST_WAIT } from './advantage';
import type { Route } from './combo/route';
import { ComboTimer, type Timing } from './combo/timing';
import type { Step } from './notation';
import { providing } from './places';
import { matchOf } from './play';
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

function playOut(setup: Setup, { inputs }: Route): Timeline {
  const timeline = new Timeline(emptyTake(setup));
  const { match, end } = timeline;
  for (const input of inputs) timeline.append(faced(input, match.forward(end, 0)), NEUTRAL);
  const isOver = (): boolean => match.canAct(end, 0) && !match.hasProjectile(end, 0);
  for (let waited = 0; waited < LONGEST_WAIT && !isOver(); waited++) timeline.append(NEUTRAL, NEUTRAL);
  // A knocked-out opponent never recovers.
  const lastHit = timeline.hits.at(-1);
  const recovery = lastHit && timeline.advantageOf(lastHit);
  const until = recovery ? lastHit.tick + Math.max(...recovery.freeAfter) : 0;
  while (timeline.length < until) timeline.append(NEUTRAL, NEUTRAL);
  return timeline;
}

/** Finds the timing for a typed combo, with player 1 attacking a player 2 who holds nothing. */
export function performCombo(room: Setup, steps: readonly Step[]): Performance {
  const needs = steps.map(({ action, counter }) => ({
    ...action.needs?.settings,
    ...(counter && { counter }),
  }));
  const setup = providing(room, { seed: steps[0].action.needs?.seed, settings: Object.assign({}, ...needs) });
  const timer = new ComboTimer(matchOf(setup), steps, setup.characters[0].ruleset.tickRate);
  const timed = timer.time();
  const failure = timed ? null : timer.failure!;
  const { take, hits } = playOut(setup, (timed ?? failure!).route);

  const dropped = hits.findIndex((hit, index) => index > 0 && hit.combo === 1);
  const last = hits[dropped < 0 ? hits.length - 1 : dropped - 1];
  return {
    take,
    hits: last?.combo ?? 0,
    damage: last?.comboDamage ?? 0,
    timings: timed?.timings ?? [],
    failure: failure && { index: failure.index, reason: failure.reason },
  };
}

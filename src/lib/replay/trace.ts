import { bothPlayers, type Pair } from '../game/player';
import type { Contact } from '../game/ruleset';
import type { Body, FighterView } from '../game/scene';
import { between } from '../lab/events';
import type { Span } from '../lab/meter';
import type { Timeline } from '../lab/timeline';

/* A played take as scripts read it. Positions are pixels, and players count from 1. */

interface TracedBody {
  x: number;
  y: number;
  z: number;
  facing: 'left' | 'right';
}

export interface TracedPlayer extends TracedBody {
  health: number;
  move: string;
  frame: number;
  look: string;
  phase: string;
  /** Each other gauge, under its label in lower case: `mp`, `meter`. */
  [gauge: string]: number | string;
}

export interface TracedTick {
  tick: number;
  players: Pair<TracedPlayer>;
  objects: (TracedBody & { owner: number | null })[];
}

export interface TracedHit extends Omit<Contact, 'attacker' | 'x' | 'y' | 'z'> {
  tick: number;
  attacker: number;
  advantage: number | null;
}

/** What one player did to the other. */
export interface Totals {
  hits: number;
  blocked: number;
  damage: number;
  longestCombo: number;
}

const traceBody = ({ x, y, z, facing }: Body): TracedBody => ({
  x,
  y,
  z,
  facing: facing === 1 ? 'right' : 'left',
});

function tracePlayer(fighter: FighterView, phase: string): TracedPlayer {
  const { health, move, frame, look, gauges } = fighter;
  const { x, y, z, facing } = traceBody(fighter);
  const traced: TracedPlayer = { x, y, z, facing, health: health.value, move, frame, look, phase };
  for (const { label, value } of gauges) traced[label.toLowerCase()] = value;
  return traced;
}

function traceState({ match }: Timeline, state: unknown, tick: number): TracedTick {
  const { fighters, objects } = match.view(state, 'bare');
  return {
    tick,
    players: bothPlayers((player) => tracePlayer(fighters[player], match.phase(state, player))),
    objects: objects.map((body) => ({
      ...traceBody(body),
      owner: body.owner === null ? null : body.owner + 1,
    })),
  };
}

const allOf = ({ length }: Timeline): Span => ({ from: 1, to: length });

/** One at a time, since hours of them do not fit in memory. */
export function* traceTicks(timeline: Timeline, { from, to } = allOf(timeline)): Generator<TracedTick> {
  const state = timeline.stateAt(from - 1);
  for (let tick = from; tick <= to; tick++) {
    timeline.replay(state, tick);
    yield traceState(timeline, state, tick);
  }
}

export const traceEnd = (timeline: Timeline): TracedTick =>
  traceState(timeline, timeline.end, timeline.length);

export function* traceHits(timeline: Timeline, { from, to } = allOf(timeline)): Generator<TracedHit> {
  for (const hit of between(timeline.hits, from, to)) {
    const { tick, attacker, move, result, damage, combo, detail, knockdown, projectile } = hit;
    const advantage = timeline.advantageOf(hit)?.ticks ?? null;
    yield {
      tick,
      attacker: attacker + 1,
      move,
      result,
      damage,
      combo,
      advantage,
      detail,
      knockdown,
      projectile,
    };
  }
}

function* jsonList(items: Iterable<unknown>): Generator<string> {
  let separator = '';
  yield '[';
  for (const item of items) {
    yield `${separator}\n${JSON.stringify(item)}`;
    separator = ',';
  }
  yield '\n]';
}

/** The text of a trace, a tick or a hit at a time. */
export function* jsonTrace(timeline: Timeline, span?: Span): Generator<string> {
  yield '{"ticks":';
  yield* jsonList(traceTicks(timeline, span));
  yield ',"hits":';
  yield* jsonList(traceHits(timeline, span));
  yield '}\n';
}

export function totalsOf({ hits }: Timeline): Pair<Totals> {
  const totals = bothPlayers(() => ({ hits: 0, blocked: 0, damage: 0, longestCombo: 0 }));
  for (const { attacker, result, damage, combo } of hits) {
    const total = totals[attacker];
    total.damage += damage;
    total[result === 'hit' ? 'hits' : 'blocked']++;
    if (result === 'hit') total.longestCombo = Math.max(total.longestCombo, combo);
  }
  return totals;
}

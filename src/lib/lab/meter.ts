import type { Action } from '../game/character';
import { NEUTRAL } from '../game/input';
import { bothPlayers, opponentOf, PLAYERS, type Pair, type Player } from '../game/player';
import type { Phase } from '../game/ruleset';
import { FROZEN, INVULNERABLE, isAttacking, isStunned, phaseOf, readCell, STARTED, STRUCK } from './cell';
import type { Cell } from './cell';
import { between, countUpTo, lastUpTo } from './events';
import type { Hit, Timeline } from './timeline';

/** Ticks, both ends included. */
export interface Span {
  from: number;
  to: number;
}

export interface MeterCell {
  tick: number;
  phase: Phase;
  frozen: boolean;
  invulnerable: boolean;
}

/** A stretch of one phase. It may reach outside the window that was asked for. */
export interface MeterRun extends Span {
  phase: Phase;
  /** Hitstop left out. */
  length: number;
}

export interface MeterRow {
  cells: MeterCell[];
  runs: MeterRun[];
  moves: { tick: number; action: Action }[];
}

/** The defender's free ticks between two contacts, the second contact's tick included. */
export interface Gap extends Span {
  defender: Player;
  length: number;
  /** After a hit, a gap of N is a link that came N ticks late. */
  after: Hit['result'];
}

/** The ticks on which only one side could act. Empty (`to` before `from`) at 0. */
export interface AdvantageMark extends Span {
  attacker: Player;
  ticks: number;
}

export interface Meter extends Span {
  rows: Pair<MeterRow>;
  hits: Hit[];
  gaps: Gap[];
  advantages: AdvantageMark[];
}

/** How far outside the window a run is followed to find its length. */
export const OVERHANG = 240;

type CellReader = (player: Player, tick: number) => Cell;

/** Reads the take's cells, and past its end what would follow if nobody pressed anything. */
function cellReader(timeline: Timeline): CellReader {
  const { match, length } = timeline;
  const ahead: Pair<Cell[]> = [[], []];
  let state: unknown;
  return (player, tick) => {
    if (tick <= length) return timeline.cellAt(player, tick);
    state ??= match.copy(timeline.end);
    while (ahead[0].length < tick - length) {
      match.step(state, NEUTRAL, NEUTRAL);
      for (const each of PLAYERS) ahead[each].push(readCell(match, state, each));
    }
    return ahead[player][tick - length - 1];
  };
}

/** A new move starts a new run, and so does a new stun. */
const continues = (before: Cell, cell: Cell): boolean =>
  phaseOf(before) === phaseOf(cell) && !(cell & STARTED) && !(before & STRUCK && isStunned(phaseOf(cell)));

function runsOf(cellAt: (tick: number) => Cell, { from, to }: Span): MeterRun[] {
  const isJoined = (tick: number): boolean =>
    tick > 1 && phaseOf(cellAt(tick)) !== 'free' && continues(cellAt(tick - 1), cellAt(tick));
  let [first, last] = [from, to];
  while (first > from - OVERHANG && isJoined(first)) first--;
  while (last < to + OVERHANG && isJoined(last + 1)) last++;

  const runs: MeterRun[] = [];
  for (let tick = first; tick <= last; tick++) {
    const cell = cellAt(tick);
    if (phaseOf(cell) === 'free') continue;
    if (tick === first || !isJoined(tick))
      runs.push({ phase: phaseOf(cell), from: tick, to: tick, length: 0 });
    const run = runs.at(-1)!;
    run.to = tick;
    if (!(cell & FROZEN)) run.length++;
  }
  return runs.filter((run) => run.length > 0);
}

function gapBetween(timeline: Timeline, hit: Hit, next: Hit): Gap | null {
  const defender = opponentOf(hit.attacker);
  const isHeld = (tick: number): boolean => {
    const cell = timeline.cellAt(defender, tick);
    return Boolean(cell & FROZEN) || isStunned(phaseOf(cell));
  };
  if (next.combo > 1) return null;
  let from = hit.tick + 1;
  while (from <= next.tick && isHeld(from)) from++;
  const length = next.tick - from + 1;
  return length > 0 ? { defender, from, to: next.tick, length, after: hit.result } : null;
}

function advantageMark(timeline: Timeline, hit: Hit): AdvantageMark | null {
  const advantage = timeline.advantageOf(hit);
  if (!advantage) return null;
  const to = hit.tick + Math.max(...advantage.freeAfter) - 1;
  return { attacker: hit.attacker, ticks: advantage.ticks, from: to - Math.abs(advantage.ticks) + 1, to };
}

/** The frame meter over some ticks, from 1 up. Ticks past the end of the take show what is bound to follow. */
export function readMeter(timeline: Timeline, window: Span): Meter {
  const { from, to } = window;
  const cellAt = cellReader(timeline);
  const rows = bothPlayers((player) => ({
    cells: Array.from({ length: to - from + 1 }, (_, index) => {
      const cell = cellAt(player, from + index);
      const [frozen, invulnerable] = [Boolean(cell & FROZEN), Boolean(cell & INVULNERABLE)];
      return { tick: from + index, phase: phaseOf(cell), frozen, invulnerable };
    }),
    runs: runsOf((tick) => cellAt(player, tick), window),
    moves: between(timeline.moves[player], from, to),
  }));

  const gaps: Gap[] = [];
  const advantages: AdvantageMark[] = [];
  const { hits, ruleset } = timeline;
  for (let index = countUpTo(hits, from - OVERHANG); hits[index]?.tick <= to; index++) {
    const [hit, next] = [hits[index], hits[index + 1]];
    const isFollowed = next?.attacker === hit.attacker && next.tick - hit.tick <= OVERHANG;
    const gap = isFollowed ? gapBetween(timeline, hit, next) : null;
    // What meets a rising fighter is a meaty, not a late link.
    if (gap && !hit.knockdown && gap.length <= ruleset.tickRate && gap.to >= from) gaps.push(gap);
    // Inside a combo or a true blockstring, only the last contact leaves anything.
    const mark = isFollowed && !gap ? null : advantageMark(timeline, hit);
    // The hits of one move all lead to the same recovery.
    if (mark && mark.to >= from && mark.to !== advantages.at(-1)?.to) advantages.push(mark);
  }
  return { from, to, rows, hits: between(hits, from, to), gaps, advantages };
}

/**
 * Which ticks to show while play goes on: the latest exchange from its start, or its newest part once it outgrows
 * the width. It holds still when the fighters rest, so that it can be read.
 */
export function liveWindow(timeline: Timeline, tick: number, width: number): Span {
  const isBusy = (at: number): boolean =>
    PLAYERS.some((player) => {
      const phase = phaseOf(timeline.cellAt(player, at));
      return isAttacking(phase) || isStunned(phase);
    });
  const events = [timeline.hits, ...timeline.moves].map(
    (list) => lastUpTo<{ tick: number }>(list, tick)?.tick ?? 0,
  );
  const latest = Math.max(...events);
  if (latest === 0) return { from: Math.max(1, tick - width + 1), to: Math.max(width, tick) };

  const rest = timeline.ruleset.tickRate / 2;
  let [first, last] = [latest, latest];
  while (last < tick && isBusy(last + 1)) last++;
  for (let at = latest - 1; at >= 1 && first - at <= rest && last - first < width; at--) {
    if (isBusy(at)) first = at;
  }
  const margin = Math.ceil(width / 20);
  const from = Math.max(1, first - margin, last + margin - width + 1);
  return { from, to: from + width - 1 };
}

import type { Action } from '../game/character';
import type { Input } from '../game/input';
import { opponentOf, type Player } from '../game/player';
import { FROZEN, isStunned, phaseOf, type Cell } from './cell';
import { between, countUpTo, lastUpTo } from './events';
import type { Hit, Timeline } from './timeline';

/* What the room shows about the moment at one tick of a timeline. */

export interface HeldInput {
  /** The tick on which it was first held. */
  tick: number;
  /** As on screen. */
  input: Input;
  ticks: number;
}

/** Newest first. */
export function inputHistory(timeline: Timeline, player: Player, tick: number, rows: number): HeldInput[] {
  const changes = timeline.inputChanges[player];
  const count = countUpTo(changes, tick);
  return changes
    .slice(Math.max(0, count - rows), count)
    .map((change, index, shown) => ({ ...change, ticks: (shown[index + 1]?.tick ?? tick + 1) - change.tick }))
    .reverse();
}

export interface Combo {
  attacker: Player;
  hits: number;
  damage: number;
  /** Whether the defender is still stunned by it. */
  open: boolean;
}

/** The combo under way, or the last one if nothing has landed since. */
export function comboAt(timeline: Timeline, tick: number): Combo | null {
  const hit = lastUpTo(timeline.hits, tick);
  if (hit?.result !== 'hit') return null;
  const cellAt = (at: number): Cell => timeline.cellAt(opponentOf(hit.attacker), at);
  // Through the hitstop of a first hit, the defender keeps the phase that it was hit in.
  let frozenTo = hit.tick;
  while (frozenTo < tick && cellAt(frozenTo + 1) & FROZEN) frozenTo++;
  const open = tick === frozenTo || isStunned(phaseOf(cellAt(tick)));
  return { attacker: hit.attacker, hits: hit.combo, damage: hit.comboDamage, open };
}

export interface LastMove {
  action: Action;
  /** The tick on which it began. */
  tick: number;
  /** Its latest contact; null so far on a whiff. */
  hit: Hit | null;
  /** Which of its active ticks made that contact, from 1; null for a projectile. */
  activeTick: number | null;
  advantage: number | null;
}

export function lastMove(timeline: Timeline, player: Player, tick: number): LastMove | null {
  const moves = timeline.moves[player];
  let index = countUpTo(moves, tick) - 1;
  while (moves[index]?.action.kind === 'movement') index--;
  const start = moves[index];
  if (!start) return null;

  // An earlier move's projectile may land during this one.
  const isOwn = (hit: Hit): boolean =>
    hit.attacker === player && (!hit.projectile || hit.move === start.action.move);
  const hit = between(timeline.hits, start.tick, tick).findLast(isOwn) ?? null;
  return {
    ...start,
    hit,
    activeTick: hit && !hit.projectile ? activeTicks(timeline, player, start.tick, hit.tick) : null,
    advantage: hit && (timeline.advantageOf(hit)?.ticks ?? null),
  };
}

/** Ticks from the first active one through `to`, hitstop left out. */
function activeTicks(timeline: Timeline, player: Player, from: number, to: number): number {
  let count = 0;
  for (let tick = from; tick <= to; tick++) {
    const cell = timeline.cellAt(player, tick);
    if (!(cell & FROZEN) && (count > 0 || phaseOf(cell) === 'active')) count++;
  }
  return Math.max(count, 1);
}

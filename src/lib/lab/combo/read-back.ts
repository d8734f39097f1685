import type { Action } from '../../game/character';
import { faced, NEUTRAL, RIGHT, UP } from '../../game/input';
import { opponentOf, type Player } from '../../game/player';
import { LONGEST_WAIT } from '../advantage';
import { phaseOf } from '../cell';
import { between, countUpTo } from '../events';
import { MOST_STEPS, plainStep, type Step } from '../notation';
import type { Hit, Timeline } from '../timeline';
import { jumpInputOf, leadsInto, startsWithJump } from './inputs';
import { sourceOf, type Move } from './route';
import { writeNotation } from './wording';

/** One combo of a take. A single hit is a combo too. */
export interface TakenCombo {
  attacker: Player;
  notation: string;
  hits: number;
  damage: number;
  /** The tick after which its first move, or the jump or run to it, sets out. */
  since: number;
  /** The tick of its last hit. */
  until: number;
}

const NEUTRAL_JUMP = 8;

/** How the attacker spent the ticks between two moves. */
interface Interval {
  wasFree: boolean;
  walked: boolean;
  /** The numpad digit of a jump that left the ground. */
  jump: number | null;
  /** Whether up began a jump, even one that a ground move then came out of. */
  sprang: boolean;
}

function watch(timeline: Timeline, player: Player, after: number, before: number): Interval {
  const { match } = timeline;
  const state = timeline.stateAt(after);
  const interval: Interval = { wasFree: false, walked: false, jump: null, sprang: false };
  const jumpInput = jumpInputOf(timeline.setup.characters[player]);
  let last = match.view(state, 'bare').fighters[player];
  for (let tick = after + 1; tick <= before; tick++) {
    interval.wasFree ||= match.canAct(state, player);
    if (tick === before) break;
    const forward = match.forward(state, player);
    const held = faced(timeline.wordAt(player, tick), forward);
    timeline.replay(state, tick);
    const now = match.view(state, 'bare').fighters[player];
    const gained = Math.sign(now.x - last.x) * forward;
    const phase = match.phase(state, player);
    if (phase === 'free' && held & RIGHT && gained > 0) interval.walked = true;
    if (phase === 'movement' && last.y >= 0 && now.y < 0) interval.jump = NEUTRAL_JUMP + gained;
    if (phase === 'movement' && held & jumpInput & UP) interval.sprang = true;
    last = now;
  }
  return interval;
}

/** Whether a move would have hit again had it not been interrupted on a tick. */
function hadMoreHits(timeline: Timeline, player: Player, { move }: Action, tick: number): boolean {
  const { match } = timeline;
  const state = timeline.stateAt(tick - 1);
  match.forgetInputs(state);
  for (let waited = 0; waited < LONGEST_WAIT && !match.canAct(state, player); waited++) {
    match.step(state, NEUTRAL, NEUTRAL);
    if (match.contacts(state).some((contact) => contact.move === move && !contact.projectile)) return true;
  }
  return false;
}

/** The attacker's moves from the one that opened a combo to the one that ended it, each with its count of hits. */
function movesOf(timeline: Timeline, hits: readonly Hit[]): Move[] {
  const [first] = hits;
  const started = timeline.moves[first.attacker];
  let opener = countUpTo(started, first.tick) - 1;
  while (opener >= 0 && started[opener].action.move !== first.move) opener--;
  if (opener < 0) return [];
  const moves = between(started, started[opener].tick, hits.at(-1)!.tick)
    .slice(0, MOST_STEPS)
    .map(({ action, tick }) => ({ step: plainStep(action), action, tick, hits: 0 }));
  for (const hit of hits) {
    const source = sourceOf(hit, moves.slice(0, countUpTo(moves, hit.tick)));
    if (source >= 0) moves[source].hits++;
  }
  return moves.slice(0, moves.findLastIndex((move) => move.hits > 0) + 1);
}

/** Whether a move was only part of entering the next, as a run is of a running attack and `D` of `D>A`. */
function isPartOf({ action, hits }: Move, next: Move | undefined): boolean {
  if (!next || hits > 0) return false;
  const isFirstKey =
    action.kind === 'movement' && action.inputs.every((key) => (next.action.inputs[0] & key) === key);
  return leadsInto(action, next.action) || (isFirstKey && action.cancels.includes(next.action.move));
}

/** The last tick before a move on which its fighter stood free on the ground. */
export function setOut(timeline: Timeline, player: Player, tick: number): number {
  let since = tick - 1;
  while (since > 0 && phaseOf(timeline.cellAt(player, since)) === 'movement') since--;
  return since;
}

function stepsOf(timeline: Timeline, hits: readonly Hit[], moves: readonly Move[], since: number): Step[] {
  const [{ attacker, detail, tick: firstHit }] = hits;
  const character = timeline.setup.characters[attacker];
  const written = moves.filter((move, index) => !isPartOf(move, moves[index + 1]));
  const steps = written.map((move, index): Step => {
    const { action } = move;
    const { wasFree, walked, jump, sprang } = watch(
      timeline,
      attacker,
      written[index - 1]?.tick ?? since,
      move.tick,
    );
    const isCancel = index > 0 && !wasFree;
    const isFromJump = jump !== null && startsWithJump(character, action);
    // The forward steps of a motion or a double tap are no walk.
    const isWalk =
      index > 0 && walked && action.inputs.length === 1 && written[index - 1].action.kind !== 'movement';
    return {
      ...move.step,
      joint: isCancel ? 'cancel' : 'link',
      whiff: move.hits === 0 && action.kind !== 'movement',
      walks: isWalk,
      jumpCancel: isCancel && (isFromJump || sprang),
      jump: isFromJump && jump <= NEUTRAL_JUMP ? jump : null,
    };
  });
  for (const [index, { action, hits: landed }] of written.entries()) {
    const next = steps[index + 1]?.joint === 'cancel' && moves[moves.indexOf(written[index]) + 1];
    if (next && landed > 0 && hadMoreHits(timeline, attacker, action, next.tick)) steps[index].hits = landed;
  }
  const target = timeline.match.view(timeline.stateAt(firstHit - 1), 'bare').fighters[opponentOf(attacker)];
  return steps.with(0, { ...steps[0], counter: detail === 'counter', antiAir: target.y < 0 });
}

/** The hits between two ticks, grouped by combo, in the order in which the combos began. */
function chainsOf(timeline: Timeline, from: number, to: number): Hit[][] {
  const chains: Hit[][] = [];
  const open = new Map<Player, Hit[]>();
  for (const hit of between(timeline.hits, from, to)) {
    if (hit.result !== 'hit') continue;
    if (hit.combo === 1) open.set(hit.attacker, chains[chains.push([]) - 1]);
    open.get(hit.attacker)?.push(hit);
  }
  return chains;
}

/** The latest combos that begin between two ticks of a take, in order, written so that `parseNotation` reads them. */
export function combosIn(timeline: Timeline, most: number, from = 1, to = timeline.length): TakenCombo[] {
  return chainsOf(timeline, from, to)
    .slice(-most)
    .flatMap((hits) => {
      const moves = movesOf(timeline, hits);
      // A thrown weapon, say, is no move that can be written.
      if (moves.length === 0) return [];
      const { attacker, combo, comboDamage, tick } = hits.at(-1)!;
      const since = setOut(timeline, attacker, moves[0].tick);
      const notation = writeNotation(stepsOf(timeline, hits, moves, since));
      return { attacker, notation, hits: combo, damage: comboDamage, since, until: tick };
    });
}

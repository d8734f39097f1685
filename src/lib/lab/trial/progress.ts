import { isAttacking, isStunned, phaseOf } from '../cell';
import { leadsInto } from '../combo/inputs';
import { breaksCombo, countsAs, hasLanded, isMeantToHit, sourceOf, type Move } from '../combo/route';
import { upTo } from '../events';
import type { Hit, MoveStart, Timeline } from '../timeline';
import type { Drill } from './drill';

/** How far an attempt has got by some tick. An attempt is a take, played by player 1 from the drill's setup. */
export interface Progress {
  /** The steps that have come out, in order. */
  moves: Move[];
  /** How many steps, from the first, have been done. */
  done: number;
  /** An attack that came out where it does not belong. */
  stray: MoveStart | null;
  /** The contact that ended the combo, or that kept it from starting. */
  broken: Hit | null;
  hits: Hit[];
}

/** A player gets this long after the fighters have recovered, so that a late press is seen and can be measured. */
const GRACE_SECONDS = 0.5;

export function progressOf({ steps }: Drill, timeline: Timeline, tick: number): Progress {
  const moves: Move[] = [];
  let stray: MoveStart | null = null;
  for (const start of upTo(timeline.moves[0], tick)) {
    const step = steps.at(moves.length);
    if (!step) break;
    if (countsAs(start.action, step.action)) moves.push({ ...start, step, hits: 0 });
    // Getting into position is the player's own business.
    else if (
      start.action.kind !== 'movement' &&
      !leadsInto(start.action, step.action) &&
      !isReplaced(timeline, start, tick)
    ) {
      stray = start;
      break;
    }
  }

  const hits: Hit[] = [];
  let broken: Hit | null = null;
  for (const hit of upTo(timeline.hits, tick).filter(({ attacker }) => attacker === 0)) {
    const move = moves[sourceOf(hit, upTo(moves, hit.tick))];
    const isGrounded = (): boolean => timeline.match.view(timeline.stateAt(hit.tick - 1)).fighters[1].y >= 0;
    if (
      breaksCombo(hit, hits.length) ||
      move?.step.whiff ||
      (move?.step.antiAir && move.hits === 0 && isGrounded())
    ) {
      broken = hit;
      break;
    }
    hits.push(hit);
    if (move) move.hits++;
  }
  const pending = moves.findIndex(
    (move) => !hasLanded(move) || (move.step.whiff && broken?.move === move.action.move),
  );
  return { moves, done: pending < 0 ? moves.length : pending, stray, broken, hits };
}

/** The first button of a chord starts a move of its own for one tick, so a move is judged from its second. */
function isReplaced(timeline: Timeline, { tick }: MoveStart, now: number): boolean {
  return tick === now || timeline.moves[0].some((next) => next.tick === tick + 1);
}

/** Whether nobody has attacked or been stunned for a while. */
function isCalm(timeline: Timeline, tick: number): boolean {
  const grace = timeline.ruleset.tickRate * GRACE_SECONDS;
  for (let at = tick; at > tick - grace; at--) {
    if (at < 1 || isAttacking(phaseOf(timeline.cellAt(0, at))) || isStunned(phaseOf(timeline.cellAt(1, at))))
      return false;
  }
  return !timeline.match.hasProjectile(timeline.stateAt(tick), 0);
}

/** In a hit confirm, whether the dummy blocked the opener. */
export const wasGuarded = ({ trial }: Drill, { broken, hits }: Progress): boolean =>
  trial.confirm > 0 && hits.length === 0 && broken?.result === 'block';

/** The attack that the player went on with, where they should have stopped. */
export const overreach = ({ trial }: Drill, { moves, stray }: Progress): MoveStart | null =>
  moves.slice(trial.confirm).find(({ step }) => isMeantToHit(step)) ?? stray;

/** Whether the attempt can be judged by now. */
export function isDecided(drill: Drill, timeline: Timeline, tick: number, progress: Progress): boolean {
  const { moves, done, stray, broken } = progress;
  if (wasGuarded(drill, progress)) return overreach(drill, progress) !== null || isCalm(timeline, tick);
  if (done === drill.steps.length || stray || broken) return true;
  return moves.some(({ step }) => isMeantToHit(step)) && isCalm(timeline, tick);
}

/** Whether both fighters can act at the end of the take. */
export const isSettled = ({ match, end }: Timeline): boolean => match.canAct(end, 0) && match.canAct(end, 1);

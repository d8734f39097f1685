import type { Action } from '../../game/character';
import { BUTTONS, NEUTRAL, type Input } from '../../game/input';
import type { Contact } from '../../game/ruleset';
import { LONGEST_WAIT } from '../advantage';
import type { Approach } from './approaches';
import { repeat } from './inputs';
import type { Rehearsal } from './rehearsal';
import { breaksCombo, countsAs, hasLanded, sourceOf, type Move, type Route } from './route';

export type Outcome =
  | 'lands'
  /** It, or an earlier projectile, lands fewer hits than typed. */
  | 'misses'
  /** It hits an opponent who has recovered. */
  | 'drops'
  /** Its own hits do not combo. */
  | 'gapped'
  /** It hits, though typed as a whiff. */
  | 'touches'
  | 'no-counter'
  | 'no-anti-air';

/** A timing on which the step came out. */
export interface Played {
  outcome: Outcome;
  route: Route;
  press: number;
  /** The route's moves and damage once everything has run out. */
  moves: readonly Move[];
  damage: number;
}

/** How one timing of a step turned out. */
export type Attempt = Played | { outcome: 'absent'; instead: Action | null };

/** Counts a combo's hits, and notes the first thing about them that is not as typed. */
class Score {
  readonly moves: Move[];
  hits: number;
  damage: number;
  fault: Outcome | null = null;
  /** Whether the combo has ended and something has hit afresh. */
  isOver = false;

  constructor({ moves, hits, damage }: Route) {
    this.moves = [...moves];
    this.hits = hits;
    this.damage = damage;
  }

  add(contact: Contact, isAirborne: () => boolean): void {
    const index = sourceOf(contact, this.moves);
    const move = this.moves[index];
    if (this.isOver || breaksCombo(contact, this.hits)) {
      this.isOver = true;
      if (move?.hits === 0) this.fault ??= 'drops';
      else if (move && !contact.projectile) this.fault ??= 'gapped';
      return;
    }
    this.hits++;
    this.damage += contact.damage;
    if (!move) return;
    this.moves[index] = { ...move, hits: move.hits + 1 };
    if (move.hits > 0) return;
    if (move.step.whiff) this.fault ??= 'touches';
    if (move.step.counter && contact.detail !== 'counter') this.fault ??= 'no-counter';
    if (move.step.antiAir && !isAirborne()) this.fault ??= 'no-anti-air';
  }
}

function scoreTick({ match }: Rehearsal, state: unknown, score: Score): void {
  for (const contact of match.contacts(state)) {
    if (contact.attacker === 0) score.add(contact, () => match.view(state, 'bare').fighters[1].y < 0);
  }
}

/** Plays on without input until the last move, and whatever it let loose, is done. */
function runOut(rehearsal: Rehearsal, state: unknown, begins: number, score: Score): void {
  const { match } = rehearsal;
  let free = Infinity;
  for (let tick = begins + 1; tick <= begins + LONGEST_WAIT && !score.isOver; tick++) {
    if (match.canAct(state, 0)) free = Math.min(free, tick);
    if (tick >= free && (!match.hasProjectile(state, 0) || tick > free + rehearsal.longestFlight)) return;
    rehearsal.play(state, tick, NEUTRAL);
    scoreTick(rehearsal, state, score);
  }
}

function outcomeOf({ steps }: Rehearsal, { moves, fault }: Score): Outcome {
  // A move that is to be cancelled never gets to what it would do later.
  const isCut = steps[moves.length]?.joint === 'cancel' && (fault === 'touches' || fault === 'gapped');
  if (fault && !isCut) return fault;
  const due = moves.length === steps.length ? moves : moves.slice(-1);
  return due.every(hasLanded) ? 'lands' : 'misses';
}

/** Plays inputs that end on the next step's press. The button stays down until the move begins, or `deadline`. */
function enter(rehearsal: Rehearsal, before: Route, entered: readonly Input[], deadline: number): Attempt {
  const { match } = rehearsal;
  const step = rehearsal.steps[before.moves.length];
  const press = before.tick + entered.length;
  const held = entered.at(-1)! & BUTTONS ? entered.at(-1)! : NEUTRAL;
  const inputs = [...entered, ...repeat(held, deadline - press)];
  const state = match.copy(before.state);
  const score = new Score(before);

  for (let tick = before.tick + 1; tick <= before.tick + inputs.length; tick++) {
    rehearsal.play(state, tick, inputs[tick - before.tick - 1]);
    const started = tick >= press ? match.started(state, 0) : null;
    if (started && !countsAs(started, step.action)) return { outcome: 'absent', instead: started };
    if (started) score.moves.push({ step, action: started, tick, hits: 0 });
    scoreTick(rehearsal, state, score);
    if (!started) continue;

    const { hits, damage } = score;
    const own = inputs.slice(0, tick - before.tick);
    const route = {
      before,
      inputs: own,
      tick,
      state: match.copy(state),
      moves: [...score.moves],
      hits,
      damage,
    };
    // What has already happened cannot be cancelled away.
    const past = score.fault ?? (score.isOver ? 'drops' : null);
    runOut(rehearsal, state, tick, score);
    const outcome = past ?? outcomeOf(rehearsal, score);
    return { outcome, route, press, moves: score.moves, damage: score.damage };
  }
  return { outcome: 'absent', instead: null };
}

/** The same route with some directions entered just before its last press; null if there is no room for them. */
function withEarlyMotion(rehearsal: Rehearsal, route: Route, motion: readonly Input[]): Route | null {
  const { before, inputs } = route;
  const start = inputs.length - 1 - motion.length;
  const rest = rehearsal.rests[route.moves.length - 1];
  if (!before || start < 0 || inputs.slice(start, -1).some((input) => input !== rest)) return null;
  const again = enter(rehearsal, before, inputs.toSpliced(start, motion.length, ...motion), 0);
  return again.outcome === 'lands' ? again.route : null;
}

/** Tries the route's next step with its press on one tick. With a later `deadline`, the press may be buffered. */
export function attempt(
  rehearsal: Rehearsal,
  route: Route,
  { prelude, fill }: Approach,
  press: number,
  deadline = press,
): Attempt {
  const core = rehearsal.cores[route.moves.length];
  const room = press - route.tick - core.length;
  if (room >= 0) {
    const waiting = [...prelude.slice(0, room), ...repeat(fill, room - prelude.length)];
    return enter(rehearsal, route, [...waiting, ...core], deadline);
  }
  const isCancel = rehearsal.steps[route.moves.length].joint === 'cancel';
  const early = isCancel ? withEarlyMotion(rehearsal, route, core.slice(0, -room)) : null;
  return enter(rehearsal, early ?? route, core.slice(-room), deadline);
}

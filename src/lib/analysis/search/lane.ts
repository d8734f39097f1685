import type { Action } from '../../game/character';
import { LONGEST_WAIT } from '../../lab/advantage';
import type { Bout, Cursor, Word } from './bout';
import type { Approach, Press } from './repertoire';

/** While the opponent waits for a first hit, a run that would go on for ever is followed for this long. */
const LONGEST_RUN_SECONDS = 2;

/** Until the player is free, the trunk keeps a state this often, so that branching off it replays little. */
const KEPT_EVERY = 24;

/** A tick on which attacks may begin. */
export interface Chance {
  tick: number;
  startable: readonly Action[];
  /** The presses that are worth trying. */
  presses: readonly Press[];
  isFree: boolean;
}

/** What the lanes of one joint share. */
export interface Course {
  bout: Bout;
  /** What is held while waiting. */
  rest: Word;
  /** Picks the presses for the tick after a cursor's. */
  screen(cursor: Cursor, startable: readonly Action[], approach: Approach | null): readonly Press[];
}

/**
 * What happens after a press if the player attacks no more: they wait, or make one approach and wait. Attacks branch
 * off it. Its ticks count from 1, on the one after the press.
 */
export class Lane {
  readonly approach: Approach | null;
  /** `words[0]` is for tick 1. */
  readonly words: Word[];
  /** The last tick of the approach's inputs. An attack's come after it. */
  readonly busyUntil: number;
  /** Where the lane ends. */
  readonly end: Cursor;

  readonly chances: Chance[] = [];
  /** The moves that hit without any more being pressed, and when the last of them does. */
  readonly hitters: string[] = [];
  lastHit = 0;
  /** The last tick on which a hit would still be part of the combo. */
  lastHittable = 0;
  /** The first tick on which the player might cancel into a dash or a jump, and the first spent standing free. */
  firstCancel = Infinity;
  firstFree = Infinity;

  readonly #bout: Bout;
  readonly #course: Course;
  readonly #kept: Cursor[] = [];

  /** `cursor` has played `words`. Nothing is tried before the tick `earliest`. */
  constructor(course: Course, cursor: Cursor, earliest: number, approach: Approach | null, words: Word[]) {
    this.#bout = course.bout;
    this.#course = course;
    this.approach = approach;
    this.words = words;
    this.busyUntil = words.length;
    this.#kept[words.length] = cursor;
    this.end = course.bout.fork(cursor);
    this.#scout(this.end, earliest);
  }

  /** This lane with an approach that begins on a tick; null if it cannot, or if where it leads is not wanted. */
  branch(approach: Approach, begins: number, isWanted: (cursor: Cursor) => boolean): Lane | null {
    const shared = begins - 1 - approach.ahead;
    if (shared < 0) return null;
    const bout = this.#bout;
    const cursor = bout.fork(this.after(shared));
    const phase = approach.kind === 'walk' ? 'free' : 'movement';
    const begun = approach.ahead + 1;
    const hasBegun =
      bout.play(cursor, approach.words, 0, begun) && bout.match.phase(cursor.state, bout.player) === phase;
    if (!hasBegun || !bout.play(cursor, approach.words, begun) || !isWanted(cursor)) return null;
    return new Lane(this.#course, cursor, 0, approach, this.words.slice(0, shared).concat(approach.words));
  }

  /** The state just before the first input of any press that is worth trying; null if there is none. */
  firstEntry(): Cursor | null {
    let first = Infinity;
    for (const { tick, presses } of this.chances)
      for (const { words } of presses) first = Math.min(first, tick - words.length);
    return first === Infinity ? null : this.after(Math.max(first, this.busyUntil));
  }

  /** The state after a tick. It is kept for other callers, so it must be forked before it is played on. */
  after(tick: number): Cursor {
    let known = tick;
    while (!this.#kept[known]) known--;
    if (known === tick) return this.#kept[tick];
    const cursor = this.#bout.fork(this.#kept[known]);
    this.#bout.play(cursor, this.words, known, tick);
    return (this.#kept[tick] = cursor);
  }

  #scout(cursor: Cursor, earliest: number): void {
    const { bout, rest, screen } = this.#course;
    const { match, player, opponent } = bout;
    const { state } = cursor;
    const isRunning = this.approach !== null && bout.isWaiting(cursor);
    const last = earliest + (isRunning ? LONGEST_RUN_SECONDS * bout.timeline.ruleset.tickRate : LONGEST_WAIT);
    let hasBeenFree = false;
    for (let tick = this.busyUntil + 1; tick <= last && !bout.isSpent(cursor); tick++) {
      const startable = match.startable(state, player);
      const isFree = match.canAct(state, player);
      const presses =
        startable.length > 0 && tick >= earliest ? screen(cursor, startable, this.approach) : null;
      const isBranchNear = !hasBeenFree && (isFree || tick % KEPT_EVERY === 0);
      if (isBranchNear && this.approach === null) this.#kept[tick - 1] ??= bout.fork(cursor);
      hasBeenFree ||= isFree;
      const wasHittable = !match.isInvulnerable(state, opponent);
      if (!bout.advance(cursor, rest)) return;

      this.words.push(rest);
      if (wasHittable || !match.isInvulnerable(state, opponent)) this.lastHittable = tick;
      for (const { move } of match.contacts(state)) {
        this.hitters.push(move);
        this.lastHit = tick;
      }
      if (tick < earliest) continue;

      if (presses) this.chances.push({ tick, startable, presses, isFree });
      const phase = match.phase(state, player);
      if ((phase === 'active' || phase === 'recovery') && !match.isFrozen(state, player))
        this.firstCancel = Math.min(this.firstCancel, tick);
      if (phase !== 'free') continue;
      this.firstFree = Math.min(this.firstFree, tick);
      // Waiting any longer changes nothing.
      if (bout.isWaiting(cursor) && !match.hasProjectile(state, player)) return;
    }
  }
}

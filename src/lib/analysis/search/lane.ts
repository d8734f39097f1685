import type { Action } from '../../game/character';
import { LONGEST_WAIT } from '../../lab/advantage';
import type { Bout, Cursor, Word } from './bout';
import type { Approach } from './repertoire';

/** While the opponent waits for a first hit, a run that would go on for ever is followed for this long. */
const LONGEST_RUN_SECONDS = 2;

/** A tick on which attacks may begin. Ticks count from 1, on the one after the lane's anchor. */
export interface Chance {
  tick: number;
  startable: readonly Action[];
  isFree: boolean;
}

/**
 * What happens after a press if the player attacks no more: they wait, or make one approach and wait. Attacks branch
 * off it.
 */
export class Lane {
  readonly approach: Approach | null;
  /** `words[0]` is for tick 1. */
  readonly words: Word[];
  /** The tick on which the approach begins, and its last. An attack's inputs come after that. */
  readonly begins: number;
  readonly busyUntil: number;

  readonly chances: Chance[] = [];
  /** The ticks of the hits that land without any more being pressed. */
  readonly hitTicks: number[] = [];
  /** The last tick on which a hit would still be part of the combo. */
  lastHittable = 0;
  /** The first tick that the player spends standing free, and the first outside hitstop after a hit. */
  firstFree = Infinity;
  firstCancel = Infinity;
  /** Where the lane ended. */
  end!: Cursor;

  readonly #bout: Bout;
  readonly #trunk: Lane | null;
  readonly #kept: Cursor[] = [];

  private constructor(
    bout: Bout,
    words: Word[],
    trunk: Lane | null,
    approach: Approach | null,
    begins: number,
  ) {
    this.#bout = bout;
    this.#trunk = trunk;
    this.words = words;
    this.approach = approach;
    this.begins = begins;
    this.busyUntil = words.length;
  }

  /** The lane on which the player only waits, for at least `least` ticks. */
  static waiting(bout: Bout, anchor: Cursor, rest: Word, least: number): Lane {
    const lane = new Lane(bout, [], null, null, 0);
    lane.#kept[0] = anchor;
    lane.#scout(bout.fork(anchor), rest, least);
    return lane;
  }

  /** This lane with an approach that begins on a tick; null if it cannot. */
  branch(approach: Approach, begins: number, rest: Word): Lane | null {
    const shared = begins - 1 - approach.ahead;
    if (shared < 0) return null;
    const bout = this.#bout;
    const words = [...this.words.slice(0, shared), ...approach.words];
    const lane = new Lane(bout, words, this, approach, begins);
    const cursor = bout.fork(this.after(shared));
    if (!bout.play(cursor, words, shared, begins)) return null;
    const phase = bout.match.phase(cursor.state, bout.player);
    if (phase !== (approach.kind === 'walk' ? 'free' : 'movement')) return null;
    if (!bout.play(cursor, words, begins)) return null;
    lane.hitTicks.push(...this.hitTicks.filter((tick) => tick <= shared));
    lane.#kept[words.length] = bout.fork(cursor);
    lane.#scout(cursor, rest, 0);
    return lane;
  }

  /** The state after a tick. It is kept for other callers, so it must be forked before it is played on. */
  after(tick: number): Cursor {
    if (this.#trunk && tick < this.begins - this.approach!.ahead) return this.#trunk.after(tick);
    let known = tick;
    while (known > 0 && !this.#kept[known]) known--;
    if (known === tick) return this.#kept[tick];
    const cursor = this.#bout.fork(this.#kept[known] ?? this.after(0));
    this.#bout.play(cursor, this.words, known, tick);
    return (this.#kept[tick] = cursor);
  }

  #scout(cursor: Cursor, rest: Word, least: number): void {
    const bout = this.#bout;
    const { match, player, opponent } = bout;
    const { state } = cursor;
    const longest = bout.isWaiting(cursor)
      ? LONGEST_RUN_SECONDS * bout.timeline.ruleset.tickRate
      : LONGEST_WAIT;
    this.end = cursor;
    for (let tick = this.words.length + 1; tick <= least + longest && !bout.isSpent(cursor); tick++) {
      const startable = match.startable(state, player);
      const isFree = match.canAct(state, player);
      const { hits } = cursor;
      if (!bout.advance(cursor, rest)) return;

      this.words.push(rest);
      if (startable.length > 0 && tick >= least) this.chances.push({ tick, startable, isFree });
      if (cursor.hits > hits) this.hitTicks.push(tick);
      else if (this.hitTicks.length > 0 && !match.isFrozen(state, player))
        this.firstCancel = Math.min(this.firstCancel, tick);
      if (!match.isInvulnerable(state, opponent)) this.lastHittable = tick;
      if (tick < least || match.phase(state, player) !== 'free') continue;
      this.firstFree = Math.min(this.firstFree, tick);
      // Waiting any longer changes nothing.
      if (bout.isWaiting(cursor)) return;
    }
  }
}

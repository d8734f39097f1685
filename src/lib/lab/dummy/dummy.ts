import type { Input } from '../../game/input';
import { opponentOf, type Player } from '../../game/player';
import { lastUpTo, upTo, type Timed } from '../events';
import { BY_DUMMY, inputOf } from '../take';
import { SNAPSHOT_TICKS, type Timeline } from '../timeline';
import { decide } from './decide';
import { freshMind, type Mind } from './mind';
import type { Orders } from './orders';
import { playbackTask } from './tasks';

interface Remembered extends Timed {
  mind: Mind;
}

/** A slot that the player had the dummy play once, after `tick`. */
export interface Cue extends Timed {
  inputs: ArrayLike<Input>;
}

const BYTES_A_MIND = 300;
const BYTES_A_POINTER = 8;

/** The dummy of one take. It keeps its mind beside each snapshot, so it carries on rightly from any earlier tick. */
export class Dummy {
  readonly player: Player;
  readonly cues: Cue[];
  readonly #saved: Remembered[];
  readonly #inherited: number;
  /** The mind after the last tick that it decided. */
  #latest: Remembered | null = null;

  private constructor(saved: Remembered[], cues: Cue[]) {
    this.player = saved[0].mind.player;
    this.#saved = saved;
    this.#inherited = saved.length;
    this.cues = cues;
  }

  static fresh(player: Player, orders: Orders, seed: number): Dummy {
    return new Dummy([{ tick: 0, mind: freshMind(player, orders, seed) }], []);
  }

  /** About how much memory it holds, besides the minds that it shares with the dummy it was made from. */
  get bytes(): number {
    return this.#saved.length * BYTES_A_POINTER + (this.#saved.length - this.#inherited) * BYTES_A_MIND;
  }

  /** The same dummy, with no memory of what came after a tick. */
  upTo(tick: number): Dummy {
    return new Dummy(upTo(this.#saved, tick), upTo(this.cues, tick));
  }

  /** Its word for the tick after the end of the timeline, which the caller then appends. */
  next(timeline: Timeline, orders: Orders, theirs: Input): number {
    const latest = this.#atEndOf(timeline, orders);
    const input = decide(latest.mind, timeline.match, timeline.end, ++latest.tick, theirs);
    if (latest.tick % SNAPSHOT_TICKS === 0) this.#save(latest);
    return input | BY_DUMMY;
  }

  /** Plays a slot once, from the tick after the end of the timeline. */
  play(timeline: Timeline, orders: Orders, inputs: ArrayLike<Input>): void {
    const latest = this.#atEndOf(timeline, orders);
    latest.mind.task = playbackTask(inputs, latest.tick + 1);
    this.cues.push({ tick: latest.tick, inputs });
    this.#save(latest);
  }

  /**
   * Learns a take that it did not play, such as a link's, once for all the dummies that are made from it. With `most`,
   * it learns no more than that many ticks for now. Returns how many are left.
   */
  catchUp(timeline: Timeline, most = Infinity): number {
    const latest = (this.#latest ??= this.#recall(timeline.length));
    if (latest.tick < timeline.length)
      this.#watch(latest, timeline, Math.min(timeline.length, latest.tick + most));
    return timeline.length - latest.tick;
  }

  #atEndOf(timeline: Timeline, orders: Orders): Remembered {
    this.catchUp(timeline);
    const latest = this.#latest!;
    const { mind } = latest;
    if (mind.orders !== orders) {
      // Ending a loop stops the slot that it was playing.
      if (mind.orders.loop.length > 0 && orders.loop.length === 0) mind.task = null;
      mind.orders = orders;
      this.#save(latest);
    }
    return latest;
  }

  /** Catches up on ticks that are already in the take, by deciding them and throwing the inputs away. */
  #watch(latest: Remembered, timeline: Timeline, until: number): void {
    const state = timeline.stateAt(latest.tick);
    while (latest.tick < until) {
      const tick = ++latest.tick;
      decide(
        latest.mind,
        timeline.match,
        state,
        tick,
        inputOf(timeline.wordAt(opponentOf(this.player), tick)),
      );
      timeline.replay(state, tick);
      if (tick % SNAPSHOT_TICKS === 0) this.#save(latest);
    }
  }

  #recall(tick: number): Remembered {
    const saved = lastUpTo(this.#saved, tick)!;
    return { tick: saved.tick, mind: { ...saved.mind } };
  }

  #save({ tick, mind }: Remembered): void {
    this.#saved.push({ tick, mind: { ...mind } });
  }
}

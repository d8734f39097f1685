import { opponentOf } from '../../game/player';
import { lastUpTo, upTo, type Timed } from '../events';
import { inputOf } from '../take';
import { SNAPSHOT_TICKS, type Timeline } from '../timeline';
import { decide } from './decide';
import type { Mind } from './mind';

interface Remembered extends Timed {
  mind: Mind;
}

/** The dummy's mind through a take, so that it carries on rightly from any tick that play goes back to. */
export class DummyMemory {
  readonly #saved: Remembered[];

  /** The first entry is for tick 0. */
  private constructor(saved: Remembered[]) {
    this.#saved = saved;
  }

  static from(mind: Mind): DummyMemory {
    return new DummyMemory([{ tick: 0, mind: { ...mind } }]);
  }

  upTo(tick: number): DummyMemory {
    return new DummyMemory(upTo(this.#saved, tick));
  }

  /** Keeps the mind as it is after a tick: beside each snapshot, and whenever it is changed from outside. */
  save(tick: number, mind: Mind): void {
    if (tick >= this.#saved.at(-1)!.tick) this.#saved.push({ tick, mind: { ...mind } });
  }

  /** The mind after a tick, found by letting it watch the take from the last one saved. */
  mindAt(timeline: Timeline, tick: number): Mind {
    const saved = lastUpTo(this.#saved, tick)!;
    const mind = { ...saved.mind };
    const state = timeline.stateAt(saved.tick);
    for (let next = saved.tick + 1; next <= tick; next++) {
      decide(mind, timeline.match, state, next, inputOf(timeline.wordAt(opponentOf(mind.player), next)));
      timeline.replay(state, next);
      if (next % SNAPSHOT_TICKS === 0) this.save(next, mind);
    }
    return mind;
  }
}

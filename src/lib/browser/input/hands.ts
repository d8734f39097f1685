import { NEUTRAL, type Input } from '../../game/input';
import { GAME_KEYS } from './actions';
import { resolveSocd, type SocdMode } from './socd';

/** A key may be a release and a whole tap behind. Mashing in slow motion queues no more than that. */
const MOST_CHANGES = 3;

/** One player's keys between ticks. Each key changes once a tick at most, so the briefest tap gets a tick. */
export class Hands {
  #held: Input = NEUTRAL;
  #sampled: Input = NEUTRAL;
  #updates = 0;
  /** By bit: the presses and releases that no tick has seen yet. */
  readonly #changes = new Map<Input, number>();
  readonly #pressedAt = new Map<Input, number>();

  hold(input: Input): void {
    const changed = input ^ this.#held;
    if (!changed) return;
    this.#held = input;
    this.#updates++;
    for (const bit of GAME_KEYS.values()) {
      if (!(changed & bit)) continue;
      const changes = (this.#changes.get(bit) ?? 0) + 1;
      this.#changes.set(bit, changes > MOST_CHANGES ? changes - 2 : changes);
      if (input & bit) this.#pressedAt.set(bit, this.#updates);
    }
  }

  /** The next sample is just what is held. */
  forgetTaps(): void {
    this.#changes.clear();
    this.#sampled = this.#held;
  }

  /** The input for one tick. */
  sample(mode: SocdMode): Input {
    for (const [bit, changes] of this.#changes) {
      this.#sampled ^= bit;
      if (changes > 1) this.#changes.set(bit, changes - 1);
      else this.#changes.delete(bit);
    }
    return this.#resolve(this.#sampled, mode);
  }

  /** What is held at this moment. */
  peek(mode: SocdMode): Input {
    return this.#resolve(this.#held, mode);
  }

  #resolve(input: Input, mode: SocdMode): Input {
    return resolveSocd(input, mode, (bit) => this.#pressedAt.get(bit) ?? 0);
  }
}

/** A longer wait between frames is a hidden tab or a stall, and is not made up for. */
const LONGEST_FRAME_MS = 250;

/** Browsers round frame times, some to a whole millisecond. */
const JITTER_MS = 1.25;

/** In ticks. */
const MOST_DRIFT = 0.5;

/** The nearest step that ticks in an even rhythm: whole ticks a frame, or whole frames a tick. */
const evenStep = (step: number): number => (step >= 1 ? Math.round(step) : 1 / Math.round(1 / step));

/**
 * Shares ticks out among animation frames. A frame that is nearly an even step counts as exactly that, since
 * jitter would otherwise play 0 ticks and then 2. What this leaves out is put back once it adds up.
 */
export class Pacer {
  #lastFrame: number | null = null;
  #owed = 0.5;
  #drift = 0;

  /** The next frame plays one tick, however long it has been. */
  restart(): void {
    this.#lastFrame = null;
  }

  /** How many ticks the frame at `now`, in milliseconds, is to play. */
  ticksAt(now: number, ticksPerSecond: number): number {
    const elapsed = now - (this.#lastFrame ?? -Infinity);
    this.#lastFrame = now;
    if (elapsed > LONGEST_FRAME_MS) {
      this.#owed = 0.5;
      this.#drift = 0;
      return 1;
    }

    const tickMs = 1000 / ticksPerSecond;
    const exact = elapsed / tickMs;
    const step = Math.abs(exact - evenStep(exact)) * tickMs <= JITTER_MS ? evenStep(exact) : exact;
    this.#owed += step;
    this.#drift += exact - step;
    if (Math.abs(this.#drift) > MOST_DRIFT) {
      this.#owed += this.#drift;
      this.#drift = 0;
    }

    const ticks = Math.max(0, Math.floor(this.#owed));
    this.#owed -= ticks;
    return ticks;
  }
}

import { liveWindow } from '$lib/lab/meter';
import type { Timeline } from '$lib/lab/timeline';

/** Which ticks the frame meter shows. It moves only when it must, so that cells stay put under the eye and the pointer. */
export class MeterWindow {
  /** In ticks. */
  width = $state(80);
  from = $state(1);
  readonly to = $derived(this.from + this.width - 1);

  /** During play: the latest exchange, which stays up while the fighters rest. */
  follow(timeline: Timeline, tick: number): void {
    this.from = liveWindow(timeline, tick, this.width).from;
  }

  resize(width: number, timeline: Timeline, tick: number): void {
    const wasInView = this.#shows(tick);
    this.width = width;
    this.follow(timeline, tick);
    if (wasInView) this.reveal(timeline, tick);
  }

  /** Brings a tick into view, unless it already is. */
  reveal(timeline: Timeline, tick: number): void {
    if (!this.#shows(tick)) this.jump(timeline, tick);
  }

  /** Shows a tick with the exchange that it belongs to, or else where it already is, or in the middle. */
  jump(timeline: Timeline, tick: number): void {
    const { from, to } = liveWindow(timeline, tick, this.width);
    if (tick >= from - 1 && tick < to) this.from = from;
    else if (!this.#shows(tick)) this.from = Math.max(1, tick - Math.floor(this.width / 2));
  }

  /** The tick before the first counts, as the meter's left edge. */
  #shows(tick: number): boolean {
    return tick >= this.from - 1 && tick <= this.to;
  }
}

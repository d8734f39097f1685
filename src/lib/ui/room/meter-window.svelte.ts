import { ticksOf } from '$lib/lab/edits';
import { liveWindow, type Span } from '$lib/lab/meter';
import type { Timeline } from '$lib/lab/timeline';
import { zoomed } from '../meter/scale';

/** In ticks. Past the widest, the take bar is the way to see more. */
const WIDTHS = { least: 16, most: 480 };

/** Which ticks the frame meter shows. It moves only when it must, so that cells stay put under the eye and the pointer. */
export class MeterWindow {
  /** In ticks. */
  width = $state(80);
  from = $state(1);
  readonly to = $derived(this.from + this.width - 1);

  /** The width that suits the screen, before any zoom. */
  #fitted = 80;

  /** During play: the latest exchange, which stays up while the fighters rest. */
  follow(timeline: Timeline, tick: number): void {
    this.from = liveWindow(timeline, tick, this.width).from;
  }

  /** During a loop: all of its range, if that fits. */
  hold(range: Span, timeline: Timeline, tick: number): void {
    if (ticksOf(range) > this.width) this.follow(timeline, tick);
    else if (range.from < this.from || range.to > this.to) this.from = range.from;
  }

  /** The tick `around` stays where it is on screen. */
  zoom(factor: number, around: number): void {
    const span = zoomed(this, factor, this.#shows(around) ? around : this.from, WIDTHS);
    [this.from, this.width] = [span.from, ticksOf(span)];
  }

  /** It goes no further than just past the end of the take. */
  pan(ticks: number, length: number): void {
    this.from = Math.max(1, Math.min(this.from + ticks, Math.max(length + 1, this.from)));
  }

  /** Scrolls as little as it takes to show a tick. */
  include(tick: number): void {
    this.from = Math.min(tick, Math.max(this.from, tick - this.width + 1));
  }

  resize(fitted: number, timeline: Timeline, tick: number): void {
    const wasInView = this.#shows(tick);
    this.width = ticksOf(zoomed(this, this.#fitted / fitted, this.from, WIDTHS));
    this.#fitted = fitted;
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

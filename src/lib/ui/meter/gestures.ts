import { spanBetween, ticksOf } from '$lib/lab/edits';
import type { Span } from '$lib/lab/meter';
import { pointedAt, ZOOM_STEP } from './scale';

/** A way to show other ticks. */
export interface View {
  zoom(factor: number, around: number): void;
  pan(ticks: number): void;
}

/** What a strip of ticks shows, and what may be done on it. */
export interface Scrubbing {
  span: Span;
  playhead?: number;
  /** Makes the strip a slider. */
  onseek?: (tick: number) => void;
  range?: Span | null;
  onrange?: (range: Span) => void;
  view?: View;
}

export const PAGE_TICKS = 10;

/** Touchpads scroll a few pixels at a time, which are added up to this many. */
const LEAST_ZOOM_PIXELS = 40;
const PIXELS_TO_DOUBLE = 200;

/** The pointer, the wheel and the keys on a strip of ticks. */
export class Gestures {
  readonly #strip: () => Scrubbing;
  /** Where a drag that selects a range began. */
  #anchor: number | null = null;
  #wheeled = { pixels: 0, ticks: 0 };

  constructor(strip: () => Scrubbing) {
    this.#strip = strip;
  }

  point(event: PointerEvent & { currentTarget: Element }): void {
    const { span, onseek, onrange } = this.#strip();
    const { currentTarget: strip, pointerId } = event;
    const tick = Math.min(Math.max(Math.floor(pointedAt(event, span)), span.from - 1), span.to);
    if (event.type === 'pointerdown' && event.button === 0) {
      strip.setPointerCapture(pointerId);
      this.#anchor = event.shiftKey && onrange ? Math.max(1, tick) : null;
    }
    if (!strip.hasPointerCapture(pointerId)) return;
    if (this.#anchor === null) onseek!(tick);
    else onrange!(spanBetween(this.#anchor, Math.max(1, tick)));
  }

  press(event: KeyboardEvent): void {
    const { span, playhead = 0, onseek, view } = this.#strip();
    const seek = (tick: number) => () => onseek!(tick);
    const command = new Map([
      ['ArrowLeft', seek(playhead - 1)],
      ['ArrowRight', seek(playhead + 1)],
      ['PageDown', seek(playhead - PAGE_TICKS)],
      ['PageUp', seek(playhead + PAGE_TICKS)],
      ['Home', seek(span.from - 1)],
      ['End', seek(span.to)],
      ['ArrowUp', () => view?.zoom(ZOOM_STEP, playhead)],
      ['ArrowDown', () => view?.zoom(1 / ZOOM_STEP, playhead)],
    ]).get(event.key);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  }

  /** Up and down zooms. Sideways, or with Shift, scrolls. */
  wheel(event: WheelEvent & { currentTarget: Element }): void {
    const { span, view } = this.#strip();
    const { deltaX, deltaY, shiftKey, currentTarget: strip } = event;
    const wheeled = this.#wheeled;
    event.preventDefault();
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
      wheeled.ticks += ((deltaX || deltaY) * ticksOf(span)) / strip.clientWidth;
      view!.pan(Math.trunc(wheeled.ticks));
      wheeled.ticks %= 1;
      return;
    }
    wheeled.pixels += deltaY;
    if (Math.abs(wheeled.pixels) < LEAST_ZOOM_PIXELS) return;
    view!.zoom(2 ** (-wheeled.pixels / PIXELS_TO_DOUBLE), pointedAt(event, span));
    wheeled.pixels = 0;
  }
}

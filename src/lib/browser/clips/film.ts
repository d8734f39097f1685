import { InputError } from '../../game/problem';
import { ticksOf } from '../../lab/edits';
import type { Span } from '../../lab/meter';

/** What an encoder is given: some ticks, and a canvas that can show any of them. */
export interface Film {
  span: Span;
  /** Ticks to a second of the clip: the game's rate, times the speed. */
  rate: number;
  context: OffscreenCanvasRenderingContext2D;
  paint(tick: number): Promise<void>;
}

export const secondsOf = ({ span, rate }: Pick<Film, 'span' | 'rate'>): number => ticksOf(span) / rate;

export function checkLength(film: Film, format: string, mostSeconds: number): void {
  if (secondsOf(film) <= mostSeconds) return;
  throw new InputError(
    `A ${format} is at most ${mostSeconds} seconds long, and this would be ${Math.ceil(secondsOf(film))}. Choose a shorter range.`,
  );
}

/** Half of a frame. */
const WORK_MS = 8;

/** A timer would do, but a hidden tab runs those only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Lets long work report how far it is, keep the page alive and be cancelled. */
export class Pace {
  readonly #signal: AbortSignal;
  readonly #report: (share: number) => void;
  #rested = 0;

  constructor(signal: AbortSignal, report: (share: number) => void) {
    this.#signal = signal;
    this.#report = report;
  }

  /** `share` runs from 0 to 1. Rejects once the work has been cancelled. */
  async reach(share: number): Promise<void> {
    if (performance.now() - this.#rested > WORK_MS) {
      this.#report(share);
      await nextTask();
      this.#rested = performance.now();
    }
    this.#signal.throwIfAborted();
  }
}

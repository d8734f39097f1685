import type { Span } from '../../lab/meter';
import { ticksOf } from '../../lab/edits';

/** A GIF counts in hundredths of a second, and viewers slow a shorter delay than this down to ten. */
const SHORTEST_DELAY = 2;
const FASTEST_RATE = 100 / SHORTEST_DELAY;

/**
 * Which ticks a GIF shows, and for how many hundredths of a second each. Rounding is done on the running time, so it
 * never adds up. Past 50 ticks a second, some are left out, but never the first or the last.
 */
export function gifFrames(span: Span, rate: number): { tick: number; delay: number }[] {
  const ticks = ticksOf(span);
  const length = Math.max(SHORTEST_DELAY, Math.round((100 * ticks) / rate));
  const count = rate > FASTEST_RATE ? Math.floor(length / SHORTEST_DELAY) : ticks;
  const startOf = (frame: number): number => Math.round((length * frame) / count);
  return Array.from({ length: count }, (_, frame) => ({
    tick: span.from + Math.round((frame * (ticks - 1)) / Math.max(1, count - 1)),
    delay: startOf(frame + 1) - startOf(frame),
  }));
}

import type { Input } from '$lib/game/input';
import type { Span } from '$lib/lab/meter';
import { BY_DUMMY, type Track } from '$lib/lab/take';
import { buttonColor } from '../../stage/colors';
import { PHASE_STYLES } from '../phases';
import { cellWidth, type TickScale } from '../scale';
import { DIMMING, type Brush, type Ink } from './brush';
import { paintBand } from './cells';

export const ARROWS = ['←', '→', '↑', '↓'];

/** A press is a box with a thick, rounded outline, which reaches this far outside it. */
const ROUNDING = 1.5;
const HATCH_SPACING = 9;

export interface Lanes {
  track: Track;
  keys: readonly { bit: Input }[];
  span: Span;
  laneHeight: number;
}

/** The stretches of a window whose words have these `bits` under the `mask`. */
function spansWhere(track: Track, window: Span, mask: number, bits: number): Span[] {
  const spans: Span[] = [];
  const end = Math.min(window.to, track.length);
  for (let tick = window.from; tick <= end; tick++) {
    if ((track[tick - 1] & mask) !== bits) continue;
    const last = spans.at(-1);
    if (last?.to === tick - 1) last.to = tick;
    else spans.push({ from: tick, to: tick });
  }
  return spans;
}

function hatch(brush: Brush, x: TickScale, spans: Span[], height: number): void {
  brush.path({ stroke: '#ffffff1c' }, (path) => {
    for (const { from, to } of spans) {
      const [left, right] = [x(from), x(to + 1)];
      const first = Math.floor((left - height) / HATCH_SPACING + 1) * HATCH_SPACING;
      // Each line rises from its foot, and is cut off at the ends of the span.
      for (let foot = first; foot < right; foot += HATCH_SPACING) {
        const [start, end] = [Math.max(foot, left), Math.min(foot + height, right)];
        path.moveTo(start, height - (start - foot));
        path.lineTo(end, height - (end - foot));
      }
    }
  });
}

/** One player's inputs, a lane for each key. What the dummy pressed is hollow, on hatched ticks. */
export function paintLanes(brush: Brush, { track, keys, span, laneHeight }: Lanes, x: TickScale): void {
  const height = keys.length * laneHeight;
  keys.forEach((_, lane) => {
    const band = { color: PHASE_STYLES.free.color, y: (lane + 0.5) * laneHeight, height: laneHeight - 1.5 };
    paintBand(brush, x, [span.from, span.to], band);
  });
  const dummys = spansWhere(track, span, BY_DUMMY, BY_DUMMY);
  hatch(brush, x, dummys, height);
  if (track.length < span.to) {
    const left = Math.max(0, x(track.length + 1));
    brush.box(DIMMING, left, 0, x.width - left, height);
  }

  const inset = ROUNDING + 1;
  const sideInset = Math.min(inset, cellWidth(x) / 2);
  function paintPresses(lane: number, author: number, ink: Ink): void {
    const { bit } = keys[lane];
    const presses = spansWhere(track, span, bit | BY_DUMMY, bit | author);
    if (presses.length === 0) return;
    brush.path(ink, (path) => {
      for (const { from, to } of presses) {
        // An outline of no width at all would not be drawn.
        const width = Math.max(0.1, x(to + 1) - x(from) - 2 * sideInset);
        path.rect(x(from) + sideInset, lane * laneHeight + inset, width, laneHeight - 2 * inset);
      }
    });
  }
  keys.forEach((_, lane) => {
    const color = lane < ARROWS.length ? 'var(--soft)' : buttonColor(lane - ARROWS.length);
    paintPresses(lane, 0, { fill: color, stroke: color, width: 2 * ROUNDING });
    if (dummys.length > 0)
      paintPresses(lane, BY_DUMMY, { fill: 'var(--bg)', stroke: color, width: ROUNDING });
  });
}

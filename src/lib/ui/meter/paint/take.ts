import { ticksOf } from '$lib/lab/edits';
import { between, countUpTo, type Timed } from '$lib/lab/events';
import type { Span } from '$lib/lab/meter';
import type { Hit } from '$lib/lab/timeline';
import { cellWidth, middleOf, type TickScale } from '../scale';
import { paintPlayhead, polyline, type Brush } from './brush';

export const TAKE_HEIGHT = 24;

const MARK_WIDTH = 2;
const MARKS = {
  hit: { color: 'var(--active)', top: 5, height: 14 },
  block: { color: 'var(--stun)', top: 9, height: 6 },
};
const SHOWN_INK = { fill: '#ffffff10', stroke: '#667089' };
const LEAST_THUMB = 8;
const PIN = [0, 6, -4, 0, 4, 0];

interface Overview {
  /** The ticks that the bar shows, of the `extent` that it could. */
  span: Span;
  extent: number;
  length: number;
  hits: readonly Hit[];
  notes: readonly Timed[];
  /** The ticks that the frame meter shows. */
  shown: Span;
  playhead: number;
}

/** Skips the contacts that would share a mark's pixels, so an hour of them costs no more than a minute. */
function paintEvents(brush: Brush, { span, hits, notes }: Overview, x: TickScale): void {
  for (let index = countUpTo(hits, span.from - 1); hits[index]?.tick <= span.to;) {
    const { tick, result } = hits[index];
    const { color, top, height } = MARKS[result];
    brush.box(color, middleOf(x, tick) - MARK_WIDTH / 2, top, MARK_WIDTH, height);
    index = countUpTo(hits, tick + MARK_WIDTH / cellWidth(x));
  }
  brush.path({ fill: 'var(--accent)' }, (path) => {
    for (const { tick } of between(notes, span.from - 1, span.to)) {
      polyline(path, Math.max(0, middleOf(x, tick)), 0, PIN);
    }
  });
}

export function paintTake(brush: Brush, overview: Overview, x: TickScale): void {
  const { span, extent, length, shown, playhead } = overview;
  const { width } = x;
  brush.box('var(--panel)', 0, 0, width, TAKE_HEIGHT);
  brush.box('var(--raised)', 0, 0, x(Math.min(length, span.to) + 1), TAKE_HEIGHT);
  const shownWidth = Math.max(1, x(shown.to + 1) - x(shown.from) - 1);
  brush.path(SHOWN_INK, (path) => path.rect(x(shown.from) + 0.5, 0.5, shownWidth, TAKE_HEIGHT - 1));
  paintEvents(brush, overview, x);
  if (playhead >= span.from - 1) paintPlayhead(brush, Math.max(1, middleOf(x, playhead) - 1), 0, TAKE_HEIGHT);
  if (ticksOf(span) === extent) return;
  // A zoomed bar has a scroll bar's thumb along its foot.
  const thumb = Math.max(LEAST_THUMB, (width * ticksOf(span)) / extent);
  brush.box('var(--soft)', (width * (span.from - 1)) / extent, TAKE_HEIGHT - 2, thumb, 2);
}

import { erase, isWithin, move, paint, pressAt, redraw, shifted, spanBetween } from '$lib/lab/edits';
import type { Span } from '$lib/lab/meter';
import type { RollEditor } from './editor.svelte';

/** Where the pointer is on the roll, and what it is used with. */
export interface Pointing {
  /** With the fraction of a tick. */
  at: number;
  lane: number;
  /** How near, in ticks, counts as the end of a press. */
  margin: number;
  erasing: boolean;
  selecting: boolean;
}

/** What a drag would do from there. */
export type Grip =
  | { does: 'paint' | 'erase' | 'select' }
  | { does: 'move' | 'resize start' | 'resize end' | 'move selection'; span: Span };

/** Even the shortest press keeps a middle to be moved by. */
const MOST_OF_A_PRESS = 0.3;

export function gripAt(editor: RollEditor, { at, lane, margin, erasing, selecting }: Pointing): Grip {
  const { tool, selection, track, keys } = editor;
  const tick = Math.floor(at);
  if (selecting) return { does: 'select' };
  if (erasing || tool === 'erase') return { does: 'erase' };
  if (tool === 'select') {
    const isOnSelection = selection && isWithin(selection, tick);
    return isOnSelection ? { does: 'move selection', span: selection } : { does: 'select' };
  }
  const span = pressAt(track, keys[lane].bit, tick);
  if (!span) return { does: 'paint' };
  const edge = Math.min(margin, (span.to + 1 - span.from) * MOST_OF_A_PRESS);
  if (at > span.to + 1 - edge) return { does: 'resize end', span };
  return { does: at < span.from + edge ? 'resize start' : 'move', span };
}

/** Begins a drag. Returns what to call with each tick that the pointer reaches, the first included. */
export function beginDrag(editor: RollEditor, pointing: Pointing): (tick: number) => void {
  const grip = gripAt(editor, pointing);
  const start = Math.floor(pointing.at);
  const stroke = editor.stroke();
  editor.lane = pointing.lane;
  editor.goTo(start);
  const { key } = editor;

  return (tick) => {
    // A click on a press only puts the cursor there, and must not take the press from the dummy.
    const redrawn = (from: Span, to: Span) =>
      stroke.apply(tick === start ? (track) => track : redraw(key, from, to), tick);
    editor.goTo(tick, { selecting: grip.does === 'select' && (tick !== start || editor.selection !== null) });
    switch (grip.does) {
      case 'paint':
        return stroke.apply(paint(key, spanBetween(start, tick)), tick);
      case 'erase':
        return stroke.apply(erase(key, spanBetween(start, tick)), tick);
      case 'move':
        return redrawn(grip.span, shifted(grip.span, tick - start));
      case 'resize start':
        return redrawn(grip.span, { ...grip.span, from: Math.min(tick, grip.span.to) });
      case 'resize end':
        return redrawn(grip.span, { ...grip.span, to: Math.max(tick, grip.span.from) });
      case 'move selection': {
        const to = shifted(grip.span, tick - start);
        editor.select(to);
        return stroke.apply(tick === start ? (track) => track : move(grip.span, to.from), tick);
      }
    }
  };
}

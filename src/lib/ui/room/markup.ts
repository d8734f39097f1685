import { tickAfter, type Splice } from '$lib/lab/edits';
import type { Span } from '$lib/lab/meter';
import { NO_CAPTION, type Caption, type Note } from '$lib/replay/caption';
import type { Replay } from '$lib/replay/replay';

/** What is pinned to a take, and has no effect on how it plays. */
export interface Markup {
  range: Span | null;
  loops: boolean;
  caption: Caption;
}

export const UNMARKED: Markup = { range: null, loops: false, caption: NO_CAPTION };

export const markupOf = ({ marks, caption = NO_CAPTION }: Replay): Markup => ({
  range: marks ? { from: marks.from, to: marks.to } : null,
  loops: marks?.loops ?? false,
  caption,
});

/** A note whose tick is taken out goes to the nearest tick before the cut that has no note, or else after it. */
function splicedNotes(notes: readonly Note[], splice: Splice): Note[] {
  const isCut = ({ tick }: Note): boolean => tick >= splice.at && tick < splice.at - splice.ticks;
  const moved = new Map(
    notes.filter((note) => !isCut(note)).map((note) => [tickAfter(splice, note.tick), note]),
  );
  let [before, after] = [splice.at - 1, splice.at];
  for (const note of notes.filter(isCut).reverse()) {
    while (moved.has(before)) before--;
    while (moved.has(after)) after++;
    moved.set(before >= 0 ? before : after, note);
  }
  return Array.from(moved, ([tick, { text }]) => ({ tick, text })).sort((a, b) => a.tick - b.tick);
}

/** The notes and the range stay with their moments when ticks are put in or taken out. */
export function spliced({ range, loops, caption }: Markup, splice: Splice): Markup {
  const isFromCut = range && range.from >= splice.at && range.from < splice.at - splice.ticks;
  const from = range && (isFromCut ? splice.at : tickAfter(splice, range.from));
  const to = range && tickAfter(splice, range.to);
  const moved = from && to && from <= to ? { from, to } : null;
  return {
    range: moved,
    loops: loops && moved !== null,
    caption: { ...caption, notes: splicedNotes(caption.notes, splice) },
  };
}

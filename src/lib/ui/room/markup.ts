import type { Span } from '$lib/lab/meter';
import { NO_CAPTION, type Caption } from '$lib/replay/caption';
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

import type { Pace } from '$lib/browser/clips/film';
import { ticksOf } from '$lib/lab/edits';
import { jsonTrace } from '$lib/replay/trace';
import type { Subject } from './meter-picture';

const LINES_A_PART = 200;

/** What `framelab run --json` prints. Its parts are blobs, which the browser may keep on disk. */
export async function traceFile({ timeline, span }: Subject, pace: Pace): Promise<Blob> {
  const parts: Blob[] = [];
  const lines: string[] = [];
  for (const line of jsonTrace(timeline, span)) {
    if (lines.push(line) < LINES_A_PART) continue;
    parts.push(new Blob([lines.splice(0).join('')]));
    await pace.reach(Math.min(1, (parts.length * LINES_A_PART) / ticksOf(span)));
  }
  return new Blob([...parts, ...lines], { type: 'application/json' });
}

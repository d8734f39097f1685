import { Timeline } from '../../lib/lab/timeline';
import { jsonTrace, totalsOf, traceEnd } from '../../lib/replay/trace';
import { inertJson, print, printJson } from '../output';
import { openReplay, type ReplayOptions } from '../replays';

interface RunOptions extends ReplayOptions {
  json?: boolean;
  summary?: boolean;
}

export async function run(source: string, options: RunOptions): Promise<void> {
  const timeline = new Timeline((await openReplay(source, options)).take);
  if (!options.json) {
    const { summaryTable, traceTables } = await import('../trace-tables');
    return print(options.summary ? summaryTable(timeline) : traceTables(timeline));
  }
  if (!options.summary) return print(jsonTrace(timeline), inertJson);
  return printJson({
    ticks: [traceEnd(timeline)],
    totals: { ticks: timeline.length, players: totalsOf(timeline) },
  });
}

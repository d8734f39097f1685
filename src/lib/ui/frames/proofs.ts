import { max } from 'd3-array';
import { COLUMNS, type Column } from '$lib/analysis/columns';
import type { MoveData } from '$lib/analysis/frame-table';
import { roster } from '$lib/browser/library';
import { readMeter, type Meter } from '$lib/lab/meter';
import { Timeline } from '$lib/lab/timeline';
import { makeLink } from '$lib/replay/link';

/** One take behind a move's figures, ready to draw. */
export interface Proof {
  title: string;
  /** The figure that it proves. */
  column?: Column;
  meter: Meter;
  /** Opens it in the room. */
  fragment: string;
}

/** Most moves share this scale, so that they can be compared by eye. */
const FEWEST_TICKS = 60;
/** Leaves room for the advantage to be written after the last cell. */
const MARGIN = 1 / 8;
const MOST_TICKS = 600;

const columnOf = (key: Column['key']): Column | undefined => COLUMNS.find((column) => column.key === key);

export function proofsOf({ takes, action }: MoveData): Proof[] {
  const shown = [
    { title: 'On hit', column: columnOf('onHit'), take: takes.hit },
    { title: 'On block', column: columnOf('onBlock'), take: takes.block },
    { title: 'On whiff', take: takes.hit ? null : takes.whiff },
  ].flatMap(({ take, ...rest }) => {
    if (!take) return [];
    const timeline = new Timeline(take);
    return [
      { ...rest, take, timeline, from: timeline.moves[0].findLast((move) => move.action === action)!.tick },
    ];
  });
  const longest = max(shown, ({ timeline, from }) => timeline.length - from + 1) ?? 0;
  const width = Math.min(Math.max(FEWEST_TICKS, Math.ceil(longest * (1 + MARGIN))), MOST_TICKS);

  // This browser has the characters, so the links need not carry them.
  const options = { base: '', short: true, isBundled: (hash: string) => roster.isBundled(hash) };
  return shown.map(({ title, column, take, timeline, from }) => ({
    title,
    column,
    meter: readMeter(timeline, { from, to: from + width - 1 }),
    fragment: makeLink(
      { take, tick: timeline.hits.find(({ tick }) => tick >= from)?.tick ?? from, dummy: null },
      options,
    ),
  }));
}

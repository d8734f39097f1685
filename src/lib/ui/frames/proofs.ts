import { max } from 'd3-array';
import type { Pathname } from '$app/types';
import { COLUMNS, type Column } from '$lib/analysis/columns';
import type { MoveData } from '$lib/analysis/frame-table';
import { readMeter, type Meter, type Span } from '$lib/lab/meter';
import type { Take } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { roomLink } from '$lib/ui/common/room-link';

/** One take behind a move's figures, ready to draw. */
export interface Proof {
  title: string;
  /** The figure that it proves. */
  column?: Column;
  meter: Meter;
  /** Opens it in the room. */
  link: Pathname;
}

/** Most moves share this scale, so that they can be compared by eye. */
const FEWEST_TICKS = 60;
/** Leaves room for the advantage to be written after the last cell. */
const MARGIN = 1 / 8;
const MOST_TICKS = 600;

const columnOf = (key: Column['key']): Column | undefined => COLUMNS.find((column) => column.key === key);

/** One of the takes behind a move's figures. */
export interface MoveTake {
  title: string;
  column?: Column;
  take: Take;
  timeline: Timeline;
  /** The move's first tick. */
  from: number;
  /** Its contact, or on a whiff the first tick that could hit. */
  tick: number;
}

export function takesOf({ takes, action, startup }: MoveData): MoveTake[] {
  return [
    { title: 'On whiff', take: takes.whiff },
    { title: 'On hit', column: columnOf('onHit'), take: takes.hit },
    { title: 'On block', column: columnOf('onBlock'), take: takes.block },
  ].flatMap(({ take, ...rest }) => {
    if (!take) return [];
    const timeline = new Timeline(take);
    const from = timeline.moves[0].findLast((move) => move.action === action)!.tick;
    const tick = timeline.hits.find((hit) => hit.tick >= from)?.tick ?? from + (startup ?? 1) - 1;
    return { ...rest, take, timeline, from, tick };
  });
}

const widthFor = (ticks: number): number =>
  Math.min(Math.max(FEWEST_TICKS, Math.ceil(ticks * (1 + MARGIN))), MOST_TICKS);

/** The ticks worth showing around one of interest: from the first move to the end of the take. */
export function spanOf({ moves, length }: Timeline, tick: number): Span {
  const first = Math.min(tick, ...moves.map((list) => list[0]?.tick ?? tick));
  const from = Math.max(first, tick - MOST_TICKS / 2);
  return { from, to: from + widthFor(length - from + 1) - 1 };
}

/** A move that lands needs no whiff. */
export function proofsOf(move: MoveData): Proof[] {
  const shown = takesOf(move).filter(({ take }) => take !== move.takes.whiff || !move.takes.hit);
  const width = widthFor(max(shown, ({ timeline, from }) => timeline.length - from + 1) ?? 0);
  return shown.map(({ title, column, take, timeline, from, tick }) => ({
    title,
    column,
    meter: readMeter(timeline, { from, to: from + width - 1 }),
    link: roomLink(take, tick),
  }));
}

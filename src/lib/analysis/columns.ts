import { signed } from '../lab/advantage';
import type { FrameRow } from './frame-table';

/** What stands in a cell that has no figure. */
export const NO_FIGURE = signed(null);

export interface Column {
  /** The row's field behind it. */
  key: keyof FrameRow;
  label: string;
  isNumeric: boolean;
  /** Left out when it has nothing to say about any move. */
  isOptional: boolean;
  /** As players read it: `3(5)2`, `KD +17`. */
  show(row: FrameRow): string;
}

function column(key: keyof FrameRow, label: string, traits: Partial<Column> = {}): Column {
  const show = (row: FrameRow): string => String(row[key] ?? NO_FIGURE);
  return { key, label, isNumeric: true, isOptional: false, show, ...traits };
}

const MOST_SPANS_SHOWN = 4;

/** Idle ticks between hits go in brackets, as the wikis have them. */
function showActive({ active, activeSpans }: FrameRow): string {
  if (active === null || activeSpans.length > MOST_SPANS_SHOWN) return String(active ?? NO_FIGURE);
  const parts = activeSpans.map(({ from, to }, index) => {
    const pause = index > 0 ? `(${from - activeSpans[index - 1].to - 1})` : '';
    return `${pause}${to - from + 1}`;
  });
  return parts.join('');
}

function showOnHit({ onHit, knockdown }: FrameRow): string {
  if (!knockdown) return signed(onHit);
  return onHit === null ? 'KD' : `KD ${signed(onHit)}`;
}

const remark = (key: keyof FrameRow, label: string, text: (row: FrameRow) => string | null): Column =>
  column(key, label, { isNumeric: false, isOptional: true, show: (row) => text(row) || NO_FIGURE });

export const COLUMNS: readonly Column[] = [
  column('input', 'Input', { isNumeric: false }),
  column('move', 'Move', { isNumeric: false }),
  column('startup', 'Startup'),
  column('active', 'Active', { show: showActive }),
  column('recovery', 'Recovery'),
  column('total', 'Total'),
  column('damage', 'Damage'),
  column('onHit', 'On hit', { show: showOnHit }),
  column('onBlock', 'On block', { show: (row) => signed(row.onBlock) }),
  column('onCounterHit', 'On counter', { isOptional: true, show: (row) => signed(row.onCounterHit) }),
  column('reach', 'Reach', { isOptional: true }),
  remark('guard', 'Guard', (row) => row.guard),
  remark('invulnerable', 'Invulnerable', (row) => row.invulnerable),
  remark('cancels', 'Cancels', (row) => row.cancels.join(' ')),
  remark('notes', 'Notes', (row) => row.notes.join(' ')),
];

export const usedColumns = (rows: readonly FrameRow[]): Column[] =>
  COLUMNS.filter((column) => !column.isOptional || rows.some((row) => column.show(row) !== NO_FIGURE));

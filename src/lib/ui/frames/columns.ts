import { greatest } from 'd3-array';
import { NO_FIGURE, usedColumns, type Column } from '$lib/analysis/columns';
import type { FrameRow } from '$lib/analysis/frame-table';
import { signed } from '$lib/lab/advantage';

/* The page gives knockdown advantage a column of its own, so that it can be sorted apart from advantage on hit. */

const KNOCKDOWN: Column = {
  key: 'knockdown',
  label: 'Knockdown',
  isNumeric: true,
  isOptional: true,
  show: (row) => (row.knockdown ? signed(row.onHit) : NO_FIGURE),
};

export const ADVANTAGES: readonly Column['key'][] = ['onHit', 'onBlock', 'onCounterHit', 'knockdown'];

const isCut = ({ key }: Column, row: FrameRow): boolean =>
  row.knockdown && (key === 'onHit' || (key === 'onCounterHit' && row.onCounterHit !== null));

export function tableColumns(rows: readonly FrameRow[]): Column[] {
  const columns = usedColumns(rows).map((column) => ({
    ...column,
    show: (row: FrameRow) => (isCut(column, row) ? 'KD' : column.show(row)),
  }));
  const place = columns.findLastIndex(({ key }) => ADVANTAGES.includes(key)) + 1;
  return rows.some(({ knockdown }) => knockdown) ? columns.toSpliced(place, 0, KNOCKDOWN) : columns;
}

/** The number that a cell stands for, if any. */
export function figureIn(column: Column, row: FrameRow): number | null {
  if (column.key === 'knockdown') return row.knockdown ? row.onHit : null;
  const value = row[column.key];
  return typeof value === 'number' && column.show(row) !== 'KD' ? value : null;
}

/** More than fits in any cell. What is cut off would still cost its time to lay out. */
export const clipped = (text: string): string => text.slice(0, 80);

export const longestIn = ({ show }: Column, rows: readonly FrameRow[]): string =>
  clipped(greatest(rows.map(show), (text) => text.length) ?? '');

import { NO_FIGURE, type Column } from '$lib/analysis/columns';
import type { FrameRow } from '$lib/analysis/frame-table';
import { figureIn } from './columns';

export interface Sorting {
  column: Column;
  direction: 'ascending' | 'descending';
}

const collator = new Intl.Collator('en', { numeric: true });

/** A heading sorts upward, then downward, then gives the character's own order back. */
export function nextSorting(present: Sorting | null, column: Column): Sorting | null {
  if (present?.column.key !== column.key) return { column, direction: 'ascending' };
  return present.direction === 'ascending' ? { column, direction: 'descending' } : null;
}

/** Moves with no figure come last either way. */
export function sorted<Row extends FrameRow>(rows: readonly Row[], sorting: Sorting | null): readonly Row[] {
  if (!sorting) return rows;
  const { column, direction } = sorting;
  const sign = direction === 'ascending' ? 1 : -1;
  const isBlank = (row: Row): number =>
    Number(column.isNumeric ? figureIn(column, row) === null : column.show(row) === NO_FIGURE);
  const compare = (a: Row, b: Row): number =>
    column.isNumeric
      ? Number(figureIn(column, a)) - Number(figureIn(column, b))
      : collator.compare(column.show(a), column.show(b));
  return rows.toSorted((a, b) => isBlank(a) - isBlank(b) || sign * compare(a, b));
}

import type { Column } from '$lib/analysis/columns';
import type { FrameRow } from '$lib/analysis/frame-table';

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
  const { key, isNumeric, show } = sorting.column;
  const sign = sorting.direction === 'ascending' ? 1 : -1;
  const compare = (a: Row, b: Row): number =>
    isNumeric ? Number(a[key]) - Number(b[key]) : collator.compare(show(a), show(b));
  return rows.toSorted((a, b) => Number(a[key] === null) - Number(b[key] === null) || sign * compare(a, b));
}

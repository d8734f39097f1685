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
  const cells = rows.map((row) => {
    const [figure, text] = column.isNumeric ? [figureIn(column, row), ''] : [0, column.show(row)];
    return { row, figure: figure ?? 0, text, isBlank: Number(figure === null || text === NO_FIGURE) };
  });
  return cells
    .sort((a, b) => a.isBlank - b.isBlank || sign * (a.figure - b.figure || collator.compare(a.text, b.text)))
    .map(({ row }) => row);
}

import { findingsIn, type Table } from './table';

/** Where a finding is in its table. `nth` counts within the cell. */
export interface Place {
  row: number;
  column: number;
  nth: number;
}

const WAYS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The next finding in the direction of an arrow key, past any empty cells; null at the edge. */
export function stepFrom(
  { rows, columns }: Table,
  start: Place,
  key: string,
): (Place & { id: string }) | null {
  const [down, across] = WAYS[key];
  let { row, column } = start;
  const beside = across === 0 ? undefined : findingsIn(rows[row], column)[start.nth + across];
  if (beside) return { row, column, nth: start.nth + across, id: beside.id };
  while (rows[(row += down)] && columns[(column += across)]) {
    const findings = findingsIn(rows[row], column);
    const nth = across < 0 ? findings.length - 1 : 0;
    if (findings.length > 0) return { row, column, nth, id: findings[nth].id };
  }
  return null;
}

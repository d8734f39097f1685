import stringWidth from 'string-width';
import { printable } from '../lib/analysis/printable';

export interface Heading {
  label: string;
  isNumeric: boolean;
}

const GUTTER = '  ';
/** Measuring other text is slow. The dash stands for a missing figure. */
const ONE_COLUMN_EACH = /^[ -~–]*$/;

/** One line of a table. A cell wider than its column pushes the rest along. */
export function lineOf(
  cells: readonly string[],
  headings: readonly Heading[],
  widths: readonly number[],
): string {
  const padded = cells.map(printable).map((cell, index) => {
    const padding = ' '.repeat(Math.max(0, widths[index] - widthOf(cell)));
    return headings[index].isNumeric ? padding + cell : cell + padding;
  });
  return `${padded.join(GUTTER).trimEnd()}\n`;
}

const widthOf = (cell: string): number => (ONE_COLUMN_EACH.test(cell) ? cell.length : stringWidth(cell));

/** The lines of a table for a terminal, each column as wide as its widest cell. */
export function tableOf(headings: readonly Heading[], rows: readonly string[][]): string[] {
  const all = [headings.map(({ label }) => label), ...rows];
  const widths = headings.map((_, index) =>
    all.reduce((most, row) => Math.max(most, widthOf(printable(row[index]))), 0),
  );
  return all.map((row) => lineOf(row, headings, widths));
}

export const text = (label: string): Heading => ({ label, isNumeric: false });
export const figure = (label: string): Heading => ({ label, isNumeric: true });

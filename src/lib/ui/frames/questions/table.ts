import { scaleThreshold } from 'd3-scale';
import type { Opener, Proof } from '$lib/analysis/questions';
import { signed } from '$lib/lab/advantage';

/* What the questions' tables are made of. Every figure in them can be chosen, to show the take behind it. */

export interface Finding<Subject = unknown> {
  /** Stays the same as results come in. */
  id: string;
  /** In the cell. */
  text: string;
  /** A place in `SHADES`. Without one it is plain text. */
  shade?: number;
  /** A cancel is drawn round, and a link square. */
  isCancel?: boolean;
  tone?: 'good' | 'bad';
  title: string;
  /** One sentence on what it shows. */
  claim: string;
  /** Plays it again: there may be far too many findings to keep a take for each. */
  prove(): Proof;
  subject?: Subject;
}

export type Cell<Subject = unknown> = Finding<Subject>[] | string;

export interface Column {
  label: string;
  title?: string;
  kind: 'move' | 'figure' | 'text';
  /** For a move: the most findings that share one of its cells. */
  most?: number;
}

export interface Row<Subject = unknown> {
  /** Stays the same as results come in. */
  id: string;
  heading: string;
  title?: string;
  /** Cells are made only when they are looked at. */
  cell(column: number): Cell<Subject>;
}

export interface Table<Subject = unknown> {
  label: string;
  /** Over the rows' headings. */
  corner: string;
  columns: Column[];
  rows: Row<Subject>[];
}

const FEW_COLUMNS = 32;

/** Whether it has too many columns to draw them all. */
export const isWide = ({ columns }: Table): boolean => columns.length > FEW_COLUMNS;

export function findingsIn<Subject>(row: Row<Subject>, column: number): Finding<Subject>[] {
  const cell = row.cell(column);
  return typeof cell === 'string' ? [] : cell;
}

/** The first in some rows of a table to pass a test, reading along each in turn. */
export function firstFinding<Subject>(
  { columns }: Table<Subject>,
  rows: readonly Row<Subject>[],
  isWanted: (finding: Finding<Subject>) => boolean,
): Finding<Subject> | undefined {
  for (const row of rows) {
    for (let column = 0; column < columns.length; column++) {
      const found = findingsIn(row, column).find(isWanted);
      if (found) return found;
    }
  }
  return undefined;
}

/** They differ in lightness, so they keep their order without colour vision; and each cell has its number. */
export const SHADES = [
  { fill: '#2b3563', ink: '#e9ecf3' },
  { fill: '#2c5f8f', ink: '#ffffff' },
  { fill: '#35a09a', ink: '#06120f' },
  { fill: '#7fd267', ink: '#06120f' },
  { fill: '#f6e44a', ink: '#1a1200' },
];

export interface Shading {
  shadeOf(ticks: number): number;
  bands: { label: string; shade: number }[];
}

/** `starts` has the least number of ticks for each of the `shades`. */
function shading(starts: number[], shades: number[]): Shading {
  function label(from: number, index: number): string {
    const to = starts[index + 1] - 1;
    return to === from ? `${from}` : to > from ? `${from}-${to}` : `${from}+`;
  }
  const bands = starts.map((from, index) => ({ label: label(from, index), shade: shades[index] }));
  return { shadeOf: scaleThreshold(starts.slice(1), shades), bands };
}

/* The lighter a cell, the better for whoever presses: a wide window, or a narrow gap. */
export const WINDOWS = shading([1, 2, 4, 7, 13], [0, 1, 2, 3, 4]);
export const GAPS = shading([0, 1, 4, 7, 13], [4, 3, 2, 1, 0]);

export const ticks = (count: number): string => `${count} ${count === 1 ? 'tick' : 'ticks'}`;

export const toneOf = (advantage: number | null): Finding['tone'] =>
  advantage ? (advantage > 0 ? 'good' : 'bad') : undefined;

/** The first move's own advantage. */
export function openerCell(
  { move, advantage, proof }: Opener,
  on: 'hit' | 'block',
  prefix = '',
): Finding<never> {
  const text = prefix + signed(advantage);
  return {
    id: `${move.index} own`,
    text,
    tone: toneOf(advantage),
    title: `${move.notation} on ${on}`,
    claim: advantage === null ? 'Someone does not recover from it.' : `It is ${text} here.`,
    prove: () => proof!,
  };
}

const MOST_NAMED = 60;

/** Which moves have no row, and why. */
export function leftOut(rows: readonly Opener[]): string {
  const reasons = { unblockable: 'Cannot be blocked', misses: 'Does not come out or reach here' };
  return Object.entries(reasons)
    .flatMap(([outcome, reason]) => {
      const moves = rows.filter((row) => row.outcome === outcome).map(({ move }) => move.notation);
      const others = moves.length > MOST_NAMED ? ` and ${moves.length - MOST_NAMED} more` : '';
      return moves.length > 0 ? `${reason}: ${moves.slice(0, MOST_NAMED).join(', ')}${others}.` : [];
    })
    .join(' ');
}

export const landing = <Row extends Opener>(rows: readonly Row[]): Row[] =>
  rows.filter(({ outcome }) => outcome === 'lands');

import { scaleThreshold } from 'd3-scale';
import type { Named, Opener, Proof } from '$lib/analysis/questions';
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
  proof: Proof;
  subject?: Subject;
}

export interface Table<Subject = unknown> {
  label: string;
  /** Over the rows' headings. */
  corner: string;
  columns: { label: string; title?: string; kind: 'move' | 'figure' | 'text' }[];
  rows: { heading: string; title?: string; cells: (Finding<Subject>[] | string)[] }[];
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

/** The moves that some cell is about, in the character's order. */
export const distinct = (moves: Named[]): Named[] =>
  [...new Map(moves.map((move) => [move.index, move])).values()].sort((a, b) => a.index - b.index);

export const moveColumn = ({ notation, move }: Named): Table['columns'][number] => ({
  label: notation,
  title: move,
  kind: 'move',
});

/** The first move's own advantage. */
export function openerCell(
  { move, advantage, proof }: Opener,
  on: 'hit' | 'block',
  prefix = '',
): Finding<never> {
  const text = prefix + signed(advantage);
  return {
    id: `${move.index}`,
    text,
    tone: toneOf(advantage),
    title: `${move.notation} on ${on}`,
    claim: advantage === null ? 'Someone does not recover from it.' : `It is ${text} here.`,
    proof: proof!,
  };
}

/** Which moves have no row, and why. */
export function leftOut(rows: readonly Opener[]): string {
  const reasons = { unblockable: 'Cannot be blocked', misses: 'Does not come out or reach here' };
  return Object.entries(reasons)
    .flatMap(([outcome, reason]) => {
      const moves = rows.filter((row) => row.outcome === outcome).map(({ move }) => move.notation);
      return moves.length > 0 ? `${reason}: ${moves.join(', ')}.` : [];
    })
    .join(' ');
}

export const landing = <Row extends Opener>(rows: readonly Row[]): Row[] =>
  rows.filter(({ outcome }) => outcome === 'lands');

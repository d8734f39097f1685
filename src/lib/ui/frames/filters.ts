import type { FrameRow } from '$lib/analysis/frame-table';

const ofKind = (kind: FrameRow['kind']) => (row: FrameRow) => row.kind === kind;

export const SIEVES: readonly { label: string; group?: string; keeps(row: FrameRow): boolean }[] = [
  { label: 'All moves', keeps: () => true },
  { label: 'Normals', group: 'Kind', keeps: ofKind('normal') },
  { label: 'Specials', group: 'Kind', keeps: ofKind('special') },
  { label: 'Supers', group: 'Kind', keeps: ofKind('super') },
  { label: 'Throws', group: 'Kind', keeps: (row) => row.kind === 'throw' || row.guard === 'throw' },
  { label: 'Plus on block', group: 'Trait', keeps: ({ onBlock }) => onBlock !== null && onBlock > 0 },
  { label: 'Minus on block', group: 'Trait', keeps: ({ onBlock }) => onBlock !== null && onBlock < 0 },
  { label: 'Knocks down', group: 'Trait', keeps: ({ knockdown }) => knockdown },
  { label: 'Can be cancelled', group: 'Trait', keeps: ({ cancels }) => cancels.length > 0 },
  { label: 'Invulnerable', group: 'Trait', keeps: ({ invulnerable }) => invulnerable !== null },
];

export interface Filter {
  /** Words that must all be in a move's input, name, guard or notes. */
  text: string;
  /** A place in `SIEVES`. */
  sieve: number;
}

export function filtered<Row extends FrameRow>(rows: readonly Row[], { text, sieve }: Filter): Row[] {
  const words = text.toLowerCase().split(/\s+/);
  return rows.filter((row) => {
    const about = [row.input, row.move, row.guard, ...row.notes].join(' ').toLowerCase();
    return SIEVES[sieve].keeps(row) && words.every((word) => about.includes(word));
  });
}

import { rowOf, type FrameRow, type MoveData } from '$lib/analysis/frame-table';
import { toCsv, toMarkdown, toWiki } from '$lib/analysis/table-text';
import { download } from '$lib/ui/common/files';

const FORMATS = [
  // Without the byte-order mark, Excel takes the file for the system's own encoding.
  { label: 'CSV', extension: 'csv', type: 'text/csv', write: (rows: FrameRow[]) => `\uFEFF${toCsv(rows)}` },
  {
    label: 'JSON',
    extension: 'json',
    type: 'application/json',
    write: (rows: FrameRow[]) => JSON.stringify(rows, null, 2),
  },
  { label: 'Markdown', extension: 'md', type: 'text/markdown', write: toMarkdown },
  { label: 'MediaWiki', extension: 'txt', type: 'text/plain', write: toWiki },
];

export const exportsOf = (id: string, moves: readonly MoveData[]): { label: string; run(): void }[] =>
  FORMATS.map(({ label, extension, type, write }) => ({
    label,
    run: () => download(`${id}-frame-data.${extension}`, write(moves.map(rowOf)), type),
  }));

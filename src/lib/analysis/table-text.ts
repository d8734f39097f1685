import { csvFormatRows } from 'd3-dsv';
import { usedColumns } from './columns';
import type { FrameRow } from './frame-table';
import { printable } from './printable';

/* The frame table for other programs. Names come from users' files, and in each format they stay mere text. */

const CSV_FIELDS = [
  ...['move', 'input', 'startup', 'active', 'recovery', 'total', 'damage', 'onHit', 'onBlock', 'knockdown'],
  ...['onCounterHit', 'hits', 'chip', 'reach', 'guard', 'invulnerable', 'cancels', 'notes'],
] as (keyof FrameRow)[];

const MONTH =
  '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?';

/** What a spreadsheet would not leave as text: `=1+1` and `#N/A`; `TRUE`; `1-6`, `2E3` and `$5`; `Mar 1` and `1-jan`. */
const NOT_LEFT_ALONE = new RegExp(
  String.raw`^\s*(?:[=+\-@＝＋－＠#]|(?:true|false|[\p{Sc}(.]*\d[\d\s.,:/e%)-]*|${MONTH}[\s./-]*\d+|\d+[\s./-]*${MONTH})\s*$)`,
  'iu',
);

/** Where decimals take a comma, a spreadsheet splits a line at its semicolons, and what follows one starts a cell. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Figures are plain numbers, with no plus sign, so that a spreadsheet can sort them and sees no formula. */
function csvCell(value: FrameRow[keyof FrameRow]): string {
  if (value === null) return '';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text = printable(typeof value === 'string' ? value : value.join(' ')).replace(
    FORMULA_AFTER_SEMICOLON,
    ";'",
  );
  return NOT_LEFT_ALONE.test(text) ? `'${text}` : text;
}

export const toCsv = (rows: readonly FrameRow[]): string =>
  `${csvFormatRows([CSV_FIELDS, ...rows.map((row) => CSV_FIELDS.map((field) => csvCell(row[field])))])}\n`;

const entity = (letter: string): string => `&#${letter.charCodeAt(0)};`;

/** Brackets, bars and tags; then the doubled marks of emphasis, signatures and switches; then bare addresses and numbers that link. */
const WIKI_MARKUP = /[&<>[\]{}|]|(['~_!])(?=\1)|(?<=(['~_!]))\2|:(?=\S)|(?<=ISBN|RFC|PMID)\s/g;

const wikiCell = (text: string): string => printable(text).replace(WIKI_MARKUP, entity);

export function toWiki(rows: readonly FrameRow[]): string {
  const columns = usedColumns(rows);
  const lines = [
    '{| class="wikitable sortable"',
    `! ${columns.map(({ label }) => label).join(' !! ')}`,
    // The space after each bar keeps `-2` and `+3` from being read as a new row and a caption.
    ...rows.map((row) => `|-\n| ${columns.map(({ show }) => wikiCell(show(row))).join(' || ')}`),
    '|}',
  ];
  return `${lines.join('\n')}\n`;
}

/** An underscore inside a word starts no emphasis, so `rush_palm` is left as it is. */
const MARKDOWN_MARKUP = /[\\`*[\]<>|~&$@]|(?<![\p{L}\d])_|_(?![\p{L}\d])|:(?=\S)|(?<=www)\./giu;

export const markdownText = (text: string): string => printable(text).replace(MARKDOWN_MARKUP, '\\$&');

export function toMarkdown(rows: readonly FrameRow[]): string {
  const columns = usedColumns(rows);
  const lines = [
    columns.map(({ label }) => label),
    columns.map(({ isNumeric }) => (isNumeric ? '---:' : '---')),
    ...rows.map((row) => columns.map(({ show }) => markdownText(show(row)))),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

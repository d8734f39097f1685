import { createScanner, type Node } from 'jsonc-parser';

/*
 * Edits to JSON and to JavaScript literals that touch nothing else. jsonc-parser's own `modify` would lay out the
 * neighbours of a new field afresh, and take a comment away with a removed one.
 */

export type JsonPath = readonly (string | number)[];

export interface Dialect {
  /** The text's values, with their places. */
  parse(text: string): Node;
  writeKey(key: string): string;
}

export const endOf = (node: Node): number => node.offset + node.length;

export const splice = (text: string, start: number, end: number, piece = ''): string =>
  text.slice(0, start) + piece + text.slice(end);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An array's item or an object's property. Of a key that is given twice, the last counts. */
const entryOf = ({ type, children = [] }: Node, key: string | number): Node | undefined =>
  type === 'array' ? children[Number(key)] : children.findLast((entry) => entry.children?.[0].value === key);

export const valueNodeOf = (entry: Node): Node => (entry.type === 'property' ? entry.children![1] : entry);

/** The item or property at the end of a path. */
export const entryAt = (root: Node, path: JsonPath): Node | undefined =>
  path.reduce<Node | undefined>((entry, key) => entry && entryOf(valueNodeOf(entry), key), root);

/** On one line, spaced as people write it. */
function written(value: unknown, dialect: Dialect): string {
  if (Array.isArray(value)) return `[${value.map((item) => written(item, dialect)).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null';
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const pieces = fields.map(([key, inner]) => `${dialect.writeKey(key)}: ${written(inner, dialect)}`);
  return pieces.length > 0 ? `{ ${pieces.join(', ')} }` : '{}';
}

/** Where the comma after an entry is, past any comments; -1 if it has none. */
function commaAfter(text: string, entry: Node): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(entry));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : -1;
}

/** The line end and indent before an entry that starts a line. */
function breakBefore(text: string, entry: Node): string | undefined {
  let start = entry.offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const lineEnd = /(\r\n?|\n)$/.exec(text.slice(Math.max(0, start - 2), start));
  return lineEnd ? lineEnd[0] + text.slice(start, entry.offset) : undefined;
}

const COMMENTS_ON_LINE = /(?:[ \t]*(?:\/\/[^\r\n]*|\/\*.*?\*\/))*/y;

export function append(text: string, parent: Node, piece: string): string {
  const last = parent.children!.at(-1);
  if (!last) {
    const isBare = parent.type === 'object' && parent.length === '{}'.length;
    return splice(text, parent.offset + 1, parent.offset + 1, isBare ? ` ${piece} ` : piece);
  }
  const lineBreak = breakBefore(text, last);
  if (lineBreak === undefined) return splice(text, endOf(last), endOf(last), `, ${piece}`);
  const comma = commaAfter(text, last);
  COMMENTS_ON_LINE.lastIndex = comma < 0 ? endOf(last) : comma + 1;
  COMMENTS_ON_LINE.test(text);
  const at = COMMENTS_ON_LINE.lastIndex;
  if (comma >= 0) return splice(text, at, at, `${lineBreak}${piece},`);
  return splice(splice(text, at, at, lineBreak + piece), endOf(last), endOf(last), ',');
}

function remove(text: string, entry: Node): string {
  const siblings = entry.parent!.children!;
  const before = siblings[siblings.indexOf(entry) - 1];
  const comma = commaAfter(text, entry);
  let rest = comma < 0 ? text : splice(text, comma, comma + 1);
  const after = /^[ \t]*/.exec(rest.slice(endOf(entry)))![0];
  const endsLine = /[\r\n]/.test(rest[endOf(entry) + after.length]);
  const lineBreak = breakBefore(text, entry);
  if (lineBreak && endsLine)
    rest = splice(rest, entry.offset - lineBreak.length, endOf(entry) + after.length);
  else if (comma >= 0 || lineBreak) rest = splice(rest, entry.offset, endOf(entry) + after.length);
  else rest = splice(rest, entry.offset - Number(text[entry.offset - 1] === ' '), endOf(entry));
  if (comma >= 0 || !before) return rest;
  const commaBefore = commaAfter(text, before);
  return splice(rest, commaBefore, commaBefore + 1);
}

const nested = (path: JsonPath, value: unknown): unknown =>
  path.reduceRight((inner, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);

/** Writes one value whole, or removes it with undefined. */
export function put(text: string, path: JsonPath, value: unknown, dialect: Dialect): string {
  const from = (depth: number) => written(nested(path.slice(depth), value), dialect);
  let node = dialect.parse(text);
  for (const [depth, key] of path.entries()) {
    const isContainer = node.type === (typeof key === 'number' ? 'array' : 'object');
    const entry = isContainer ? entryOf(node, key) : undefined;
    if (!entry) {
      if (value === undefined) return text;
      if (!isContainer) return splice(text, node.offset, endOf(node), from(depth));
      const label = typeof key === 'string' ? `${dialect.writeKey(key)}: ` : '';
      return append(text, node, label + from(depth + 1));
    }
    if (value === undefined && depth === path.length - 1) {
      const rest = remove(text, entry);
      // An earlier field of the same name would take its place.
      return typeof key === 'string' ? put(rest, path, value, dialect) : rest;
    }
    node = valueNodeOf(entry);
  }
  return splice(text, node.offset, endOf(node), from(path.length));
}

import { createScanner, parseTree, type Node } from 'jsonc-parser';
import { InputError } from '../../game/problem';

/*
 * jsonc-parser finds the places. Its own `modify` would lay out the neighbours of a new field afresh and take a
 * comment away with a removed one, so the splices are made here.
 */

export type JsonPath = readonly (string | number)[];

const BOM = '\uFEFF';

const endOf = (node: Node): number => node.offset + node.length;

const splice = (text: string, start: number, end: number, piece = ''): string =>
  text.slice(0, start) + piece + text.slice(end);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function rootOf(text: string): Node {
  const root = parseTree(text.replace(BOM, ' '), [], { allowTrailingComma: true });
  if (!root) throw new InputError('This file is not JSON, so it cannot be edited here.');
  return root;
}

/** An array's item or an object's property. Of a key that is given twice, the last counts. */
const entryOf = ({ type, children = [] }: Node, key: string | number): Node | undefined =>
  type === 'array' ? children[Number(key)] : children.findLast((entry) => entry.children?.[0].value === key);

const valueNodeOf = (entry: Node): Node => (entry.type === 'property' ? entry.children![1] : entry);

function valueOf(node: Node): unknown {
  const { type, children = [] } = node;
  if (type === 'array') return children.map(valueOf);
  if (type !== 'object') return node.value;
  const fields = children.map((entry) => [entry.children![0].value, valueOf(valueNodeOf(entry))]);
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

/** As the character's reader sees it: a field set to null is absent. */
export const readJson = (text: string): unknown => valueOf(rootOf(text));

export const valueAt = (value: unknown, path: JsonPath): unknown =>
  path.reduce<unknown>(
    (inner, key) =>
      inner instanceof Object && Object.hasOwn(inner, key) ? Reflect.get(inner, key) : undefined,
    value,
  );

/** On one line, spaced as people write it. */
function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? 'null';
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const pieces = fields.map(([key, inner]) => `${JSON.stringify(key)}: ${written(inner)}`);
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

function append(text: string, parent: Node, piece: string): string {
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

/** Writes one value whole, or removes it. */
function put(text: string, path: JsonPath, value: unknown): string {
  let node = rootOf(text);
  for (const [depth, key] of path.entries()) {
    const isContainer = node.type === (typeof key === 'number' ? 'array' : 'object');
    const entry = isContainer ? entryOf(node, key) : undefined;
    if (!entry) {
      if (value === undefined) return text;
      if (!isContainer)
        return splice(text, node.offset, endOf(node), written(nested(path.slice(depth), value)));
      const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
      return append(text, node, label + written(nested(path.slice(depth + 1), value)));
    }
    if (value === undefined && depth === path.length - 1) {
      // An earlier field of the same name would take its place.
      return typeof key === 'string' ? put(remove(text, entry), path, value) : remove(text, entry);
    }
    node = valueNodeOf(entry);
  }
  return splice(text, node.offset, endOf(node), written(value));
}

function rewrite(text: string, path: JsonPath, old: unknown, value: unknown): string {
  const inner = (next: string, key: string | number) =>
    rewrite(next, [...path, key], valueAt(old, [key]), valueAt(value, [key]));
  if (Array.isArray(old) && Array.isArray(value)) {
    const dropped = [...old.keys()].slice(value.length).reverse();
    return [...dropped, ...value.keys()].reduce(inner, text);
  }
  if (isRecord(old) && isRecord(value)) {
    return [...new Set([...Object.keys(value), ...Object.keys(old)])].reduce(inner, text);
  }
  return old === value ? text : put(text, path, value);
}

/**
 * Sets a value, or removes it with undefined. Only the numbers and names that differ are touched: comments, order,
 * unknown fields, spacing, line ends and a byte order mark stay.
 */
export const setJson = (text: string, path: JsonPath, value: unknown): string =>
  rewrite(text, path, valueAt(readJson(text), path), value);

/** Changes the key of the field at `path`, where it stands. */
export function renameJsonKey(text: string, path: JsonPath, key: string): string {
  let entry: Node | undefined = rootOf(text);
  for (const step of path) entry &&= entryOf(valueNodeOf(entry), step);
  const name = entry?.children?.[0];
  return name && name.value !== key ? splice(text, name.offset, endOf(name), JSON.stringify(key)) : text;
}

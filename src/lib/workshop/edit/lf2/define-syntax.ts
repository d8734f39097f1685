import type { Node } from 'jsonc-parser';
import { append, endOf, entryAt, put, splice, valueNodeOf, type Dialect, type JsonPath } from '../splices';
import { blanked, isBox, type Place, type Syntax } from './syntax';

/* F.LF's `define({...})`. The reader has already found that the file is plain data. */

const PIECE =
  /\/\/[^\r\n]*|\/\*[^]*?\*\/|"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|[{}[\]]|[^\s{}[\](),:;/"']+/g;

type Growing = { -readonly [Key in keyof Node]: Node[Key] };

/** In the shape of jsonc-parser's tree. Only keys are given a value. */
function parseLiteralTree(text: string): Node {
  const pieces = [...blanked(text).matchAll(PIECE)].filter(([piece]) => !piece.startsWith('/'));
  let next = pieces.findIndex(([piece]) => piece === '{');

  function readProperty(parent: Node): Node {
    const property: Growing = { type: 'property', offset: pieces[next].index, length: 0, parent };
    const name = pieces[next][0].replace(/^["']|["']$/g, '').replace(/^0+(?=\d+$)/, '');
    property.children = [{ ...readValue(property), value: name }, readValue(property)];
    property.length = endOf(property.children[1]) - property.offset;
    return property;
  }

  function readValue(parent?: Node): Node {
    const { 0: piece, index: offset } = pieces[next++];
    if (piece !== '{' && piece !== '[') return { type: 'string', offset, length: piece.length, parent };
    const node: Growing = {
      type: piece === '{' ? 'object' : 'array',
      offset,
      length: 0,
      parent,
      children: [],
    };
    while (!'}]'.includes(pieces[next][0]))
      node.children!.push(piece === '{' ? readProperty(node) : readValue(node));
    node.length = pieces[next++].index + 1 - offset;
    return node;
  }

  return readValue();
}

/** An edit looks several things up in one text. */
let last: { text: string; tree: Node } | undefined;

function parse(text: string): Node {
  if (last?.text !== text) last = { text, tree: parseLiteralTree(text) };
  return last.tree;
}

const LITERAL: Dialect = { parse, writeKey: (key) => (/^\w+$/.test(key) ? key : JSON.stringify(key)) };

function nodeAt(text: string, path: JsonPath): Node | undefined {
  const entry = entryAt(parse(text), path);
  return entry && valueNodeOf(entry);
}

const framePath = (frame: number): JsonPath => ['frame', String(frame)];

const SHEETS: JsonPath = ['bmp', 'file'];

const strengthPath = (entry: number): JsonPath => ['weapon_strength_list', String(entry)];

/** One block or sheet is written bare, and several in a list. */
function itemPath(text: string, path: JsonPath, index: number): JsonPath {
  const { type, children = [] } = nodeAt(text, path)!;
  if (type !== 'array') return path;
  return [...path, [...children.keys()].filter((each) => children[each].type === 'object').at(index)!];
}

function addItem(text: string, path: JsonPath, item: object): string {
  const node = nodeAt(text, path);
  if (!node?.children) return put(text, path, path === SHEETS ? [item] : item, LITERAL);
  if (node.type === 'array') return put(text, [...path, node.children.length], item, LITERAL);
  const listed = splice(text, node.offset, endOf(node), `[${text.slice(node.offset, endOf(node))}]`);
  return put(listed, [...path, 1], item, LITERAL);
}

function pathOf(text: string, place: Place): JsonPath {
  if (place === 'header') return ['bmp'];
  if ('sheet' in place) return itemPath(text, SHEETS, place.sheet);
  if ('strength' in place) return strengthPath(place.strength);
  if (!('block' in place)) return framePath(place.frame);
  return itemPath(text, [...framePath(place.frame), place.block], isBox(place.block) ? place.index : -1);
}

/** A sheet's picture is under a key such as `file(0-69)`. */
const pictureKey = (sheet: Node): string =>
  sheet.children!.map((entry) => entry.children![0].value).find((key) => key.startsWith('file')) ?? 'file';

export const DEFINE_SYNTAX: Syntax = {
  set(text, place, key, value) {
    const part = pathOf(text, place);
    const path = [...part, key === 'file' ? pictureKey(nodeAt(text, part)!) : key];
    if (Array.isArray(value) && nodeAt(text, path)?.type === 'array') {
      return value.reduce((next, frame, side) => put(next, [...path, side], frame, LITERAL), text);
    }
    return put(text, path, value === '' ? undefined : value, LITERAL);
  },

  addBlock: (text, frame, block, values) => addItem(text, [...framePath(frame), block], values),

  addSheet: (text, label, path, grid) => addItem(text, SHEETS, { [label]: path, ...grid }),

  addStrength: (text, entry, values) => put(text, strengthPath(entry), { entry: 'new', ...values }, LITERAL),

  copyFrame(text, from, number) {
    const frame = nodeAt(text, framePath(from))!;
    return append(text, nodeAt(text, ['frame'])!, `${number}: ${text.slice(frame.offset, endOf(frame))}`);
  },

  remove(text, place) {
    const isPoint = 'block' in place && !isBox(place.block);
    return put(
      text,
      isPoint ? [...framePath(place.frame), place.block] : pathOf(text, place),
      undefined,
      LITERAL,
    );
  },
};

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

const LITERAL: Dialect = { parse: parseLiteralTree, writeKey: (key) => key };

function nodeAt(text: string, path: JsonPath): Node | undefined {
  const entry = entryAt(parseLiteralTree(text), path);
  return entry && valueNodeOf(entry);
}

const framePath = (frame: number): JsonPath => ['frame', String(frame)];

/** One block is written bare, and several in a list. */
function pathOf(text: string, place: Place): JsonPath {
  if (place === 'header') return ['bmp'];
  if (!place.block) return framePath(place.frame);
  const path = [...framePath(place.frame), place.block];
  const { type, children = [] } = nodeAt(text, path)!;
  if (type !== 'array') return path;
  const blocks = [...children.keys()].filter((index) => children[index].type === 'object');
  return [...path, blocks.at(isBox(place.block) ? place.index : -1)!];
}

export const DEFINE_SYNTAX: Syntax = {
  set(text, place, key, value) {
    const path = [...pathOf(text, place), key];
    if (Array.isArray(value) && nodeAt(text, path)?.type === 'array') {
      return value.reduce((next, frame, side) => put(next, [...path, side], frame, LITERAL), text);
    }
    return put(text, path, value === '' ? undefined : value, LITERAL);
  },

  addBlock(text, frame, block, values) {
    const path = [...framePath(frame), block];
    const node = nodeAt(text, path);
    if (!node?.children) return put(text, path, values, LITERAL);
    if (node.type === 'array') return put(text, [...path, node.children.length], values, LITERAL);
    const listed = splice(text, node.offset, endOf(node), `[${text.slice(node.offset, endOf(node))}]`);
    return put(listed, [...path, 1], values, LITERAL);
  },

  removeBlock(text, place) {
    const path = isBox(place.block) ? pathOf(text, place) : [...framePath(place.frame), place.block];
    return put(text, path, undefined, LITERAL);
  },

  copyFrame(text, from, number) {
    const frame = nodeAt(text, framePath(from))!;
    return append(text, nodeAt(text, ['frame'])!, `${number}: ${text.slice(frame.offset, endOf(frame))}`);
  },
};

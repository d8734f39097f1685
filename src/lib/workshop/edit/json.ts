import { parseTree, type Node } from 'jsonc-parser';
import { InputError } from '../../game/problem';
import { textOf } from './files';
import { endOf, entryAt, isRecord, put, splice, valueNodeOf, type Dialect, type JsonPath } from './splices';

export { isRecord, type JsonPath };

const JSONC: Dialect = {
  parse(text) {
    const root = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true });
    if (!root) throw new InputError('This file is not JSON, so it cannot be edited here.');
    return root;
  },
  writeKey: (key) => JSON.stringify(key),
};

function valueOf(node: Node): unknown {
  const { type, children = [] } = node;
  if (type === 'array') return children.map(valueOf);
  if (type !== 'object') return node.value;
  const fields = children.map((entry) => [entry.children![0].value, valueOf(valueNodeOf(entry))]);
  return Object.fromEntries(fields.filter(([, value]) => value !== null));
}

/** As the character's reader sees it: a field set to null is absent. */
export const readJson = (text: string): unknown => valueOf(JSONC.parse(text));

const known = new WeakMap<Uint8Array, unknown>();

/** Gives the same object for as long as the file is not edited. */
export function readJsonFile(bytes: Uint8Array): unknown {
  if (!known.has(bytes)) known.set(bytes, readJson(textOf(bytes)));
  return known.get(bytes);
}

export const valueAt = (value: unknown, path: JsonPath): unknown =>
  path.reduce<unknown>(
    (inner, key) =>
      inner instanceof Object && Object.hasOwn(inner, key) ? Reflect.get(inner, key) : undefined,
    value,
  );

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
  return old === value ? text : put(text, path, value, JSONC);
}

/**
 * Sets a value, or removes it with undefined. Only the numbers and names that differ are touched: comments, order,
 * unknown fields, spacing, line ends and a byte order mark stay.
 */
export const setJson = (text: string, path: JsonPath, value: unknown): string =>
  rewrite(text, path, valueAt(readJson(text), path), value);

/** Changes the key of the field at `path`, where it stands. */
export function renameJsonKey(text: string, path: JsonPath, key: string): string {
  const name = entryAt(JSONC.parse(text), path)?.children?.[0];
  return name && name.value !== key ? splice(text, name.offset, endOf(name), JSONC.writeKey(key)) : text;
}

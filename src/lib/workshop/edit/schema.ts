import type { JsonPath } from './json';

/** As much of JSON Schema as the forms are drawn from. */
export interface Schema {
  type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema;
  items?: Schema;
  prefixItems?: Schema[];
  minItems?: number;
  enum?: string[];
  minimum?: number;
}

export type Control =
  'group' | 'table' | 'groups' | 'choices' | 'list' | 'choice' | 'flag' | 'number' | 'text';

/** How a value is edited. `options` are what a text may be, where the schema cannot know. */
export function controlFor(
  { type, properties, items, enum: own }: Schema,
  options?: readonly string[],
): Control {
  if (type === 'object') return properties ? 'group' : 'table';
  if (type === 'array') {
    if (items?.type === 'object') return 'groups';
    return items?.enum || options ? 'choices' : 'list';
  }
  if (own || options) return 'choice';
  if (type === 'boolean') return 'flag';
  return type === 'string' ? 'text' : 'number';
}

/** What a value starts as when it is added: the least that its schema asks for. */
export function starterFor(
  schema: Schema,
  path: JsonPath,
  suggest: (path: JsonPath) => unknown = () => undefined,
): unknown {
  const suggested = suggest(path);
  if (suggested !== undefined) return suggested;
  const inner = (part: Schema, key: string | number) => starterFor(part, [...path, key], suggest);
  const { type, properties = {}, required = [], prefixItems = [], minimum = 0 } = schema;
  if (type === 'object') return Object.fromEntries(required.map((key) => [key, inner(properties[key], key)]));
  if (type === 'array') return prefixItems.map(inner);
  if (type === 'string') return schema.enum?.[0] ?? '';
  return type === 'boolean' ? true : Math.max(minimum, 0);
}

/** What was typed in a field: a value, undefined for none, or why it is neither. */
export type Typed = { value: unknown } | { fault: string };

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;

export function parseTyped(schema: Schema, typed: string): Typed {
  const text = typed.trim();
  if (text === '') return { value: undefined };
  if (schema.type === 'string') return { value: text };
  if (schema.items?.type === 'string') return { value: text.split(/\s*,\s*/).filter(Boolean) };
  const words = schema.type === 'array' ? text.split(/[\s,[\]]+/).filter(Boolean) : [text];
  const numbers = words.map((word) => word.replace('−', '-'));
  const stray = numbers.find((word) => !NUMBER.test(word) || !Number.isFinite(Number(word)));
  if (stray !== undefined) return { fault: `“${stray}” is not a number.` };
  if (schema.type === 'array') return { value: numbers.map(Number) };
  const value = Number(numbers[0]);
  return schema.type === 'integer' && !Number.isSafeInteger(value)
    ? { fault: 'Use a whole number.' }
    : { value };
}

export const showTyped = (value: unknown): string =>
  Array.isArray(value) ? value.join(', ') : String(value ?? '');

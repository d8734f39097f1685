import * as z from 'zod/mini';
import { nearest } from '../../game/spelling';
import type { FieldPath, Source } from './source';

type Issue = z.core.$ZodIssue;

const TYPE_WORDS: Record<string, string> = {
  number: 'a number, without quotes',
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false, without quotes',
  array: 'a list in [ ]',
  tuple: 'a list of numbers in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const unwrap = (schema: z.core.$ZodType): z.core.$ZodType =>
  schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;

/** The description of the innermost field on a path, which says what belongs there. */
function helpAt(root: z.core.$ZodType, path: FieldPath): string {
  let help = '';
  let schema: z.core.$ZodType | undefined = root;
  for (const part of path) {
    const outer: z.core.$ZodType = unwrap(schema);
    if (outer instanceof z.ZodMiniObject) schema = outer.shape[part];
    else schema = outer instanceof z.ZodMiniArray ? outer.def.element : undefined;
    if (!schema) break;
    help = z.globalRegistry.get(schema)?.description ?? help;
  }
  return help;
}

function describeBound(word: string, bound: number | bigint, origin: string): string {
  const figure = bound.toLocaleString('en');
  if (origin === 'array') return `a list of ${word} ${figure} ${bound === 1 ? 'entry' : 'entries'}`;
  if (origin === 'string') return `text of ${word} ${figure} ${bound === 1 ? 'letter' : 'letters'}`;
  return `${word} ${figure}`;
}

function describeWanted(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_WORDS[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return `one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}`;
    case 'too_small':
      return describeBound('at least', issue.minimum, issue.origin);
    case 'too_big':
      return `${describeBound('at most', issue.maximum, issue.origin)} (the limit)`;
    default:
      return 'another value';
  }
}

/** Unknown fields are allowed, so only one that is nearly a known field gets a warning. */
function warnOfSlips(source: Source, wrapped: z.core.$ZodType, value: unknown, path: FieldPath): void {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodMiniArray && Array.isArray(value)) {
    value.forEach((entry, index) => warnOfSlips(source, schema.def.element, entry, [...path, index]));
  } else if (schema instanceof z.ZodMiniObject && isObject(value)) {
    const known = Object.keys(schema.shape);
    for (const [key, entry] of Object.entries(value)) {
      const meant = known.includes(key) ? key : nearest(key, known);
      if (meant === key) warnOfSlips(source, schema.shape[key], entry, [...path, key]);
      else if (meant) source.warn([...path, key], `is not a field, and is ignored; did you mean "${meant}"?`);
    }
  }
}

/** The file's contents if they fit the schema. Otherwise each misfit is reported with its field and its fix. */
export function validate<T>(source: Source, schema: z.ZodMiniType<T>): T | null {
  if (source.value === undefined) return null;
  warnOfSlips(source, schema, source.value, []);
  const { data, error } = schema.safeParse(source.value);
  for (const issue of error?.issues ?? []) {
    const path = issue.path as FieldPath;
    const found = source.written(path);
    const wanted = describeWanted(issue);
    const cause = found ? `expected ${wanted}, but found ${found}` : `is missing; add it as ${wanted}`;
    source.error(path, `${cause}. ${helpAt(schema, path)}`.trim());
  }
  return data ?? null;
}

/** A file that fits its schema. */
export interface Checked<T> {
  source: Source;
  fields: T;
}

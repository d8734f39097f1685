import * as z from 'zod/mini';
import { partsOf, unwrap, type Schema } from './shapes';
import { warnOfSlips } from './slips';
import { MOST_PROBLEMS, type FieldPath, type Source } from './source';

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

/** The description of the innermost field on a path, which says what belongs there. */
function helpAt(root: Schema, path: FieldPath): string {
  let help = '';
  let schema: Schema | undefined = root;
  for (const part of path) {
    const outer: Schema = unwrap(schema);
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

/** Found one at a time, since a single parse would gather millions of issues from a large, bad file. */
function* misfits(schema: Schema, value: unknown, path: FieldPath): Generator<[Issue, FieldPath]> {
  let isInPart = false;
  for (const [key, inner, part] of partsOf(schema, value)) {
    if (z.validate(inner, part)) continue;
    isInPart = true;
    yield* misfits(inner, part, [...path, key]);
  }
  if (isInPart) return;
  for (const issue of z.safeParse(schema, value).error?.issues ?? [])
    yield [issue, [...path, ...(issue.path as FieldPath)]];
}

/** The file's contents if they fit the schema. Otherwise each misfit is reported with its field and its fix. */
export function validate<T>(source: Source, schema: z.ZodMiniType<T>): T | null {
  if (source.value === undefined) return null;
  warnOfSlips(source, schema);
  if (z.validate(schema, source.value)) return source.value as T;
  let count = 0;
  for (const [issue, path] of misfits(schema, source.value, [])) {
    const wanted = describeWanted(issue);
    source.error(path, (found) => {
      const cause = found ? `expected ${wanted}, but found ${found}` : `is missing; add it as ${wanted}`;
      return `${cause}. ${helpAt(schema, path)}`.trim();
    });
    if (++count === MOST_PROBLEMS) break;
  }
  return null;
}

/** A file that fits its schema. */
export interface Checked<T> {
  source: Source;
  fields: T;
}

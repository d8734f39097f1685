import * as z from 'zod/mini';
import { nearest } from '../../game/spelling';
import { isObject, unwrap, type Schema } from './shapes';
import type { FieldPath, Source } from './source';
import { TICK_RANGE } from './ticks';

/* Unknown fields are allowed, so one gets a warning only if it is nearly a known field, or a known one out of place. */

/** Other tools add these anywhere, as notes. */
const LABELS = ['$schema', 'id', 'name', 'color'];

/** An object with more than these was not typed by hand. */
const MOST_FIELDS = 200;

interface Field {
  name: string;
  schema: Schema;
  /** The field that holds it; undefined at the top of the file. */
  parent?: string;
}

/** Each field of a file at any depth, the shallowest first. */
function fieldsOf(wrapped: Schema, parent?: string): Field[] {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodMiniArray) return fieldsOf(schema.def.element, parent);
  if (!(schema instanceof z.ZodMiniObject)) return [];
  const own = Object.entries<Schema>(schema.shape).map(([name, schema]) => ({ name, schema, parent }));
  return [...own, ...own.flatMap(({ name, schema }) => fieldsOf(schema, name))];
}

const knownFields = new Map<Schema, Field[]>();

function describeSlip(
  root: Schema,
  known: string[],
  key: string,
  value: unknown,
  path: FieldPath,
): string | null {
  if (path.at(-1) === 'hurtboxes' && TICK_RANGE.test(key)) return 'is ignored here; put it inside "frames"';
  const meant = nearest(key, known);
  if (meant) return `is not a field, and is ignored; did you mean "${meant}"?`;
  if (LABELS.includes(key)) return null;
  if (!knownFields.has(root)) knownFields.set(root, fieldsOf(root));
  const home = knownFields.get(root)!.find(({ name, schema }) => name === key && z.validate(schema, value));
  if (!home) return null;
  return `is ignored here; it belongs ${home.parent ? `inside "${home.parent}"` : 'at the top of the file'}`;
}

export function warnOfSlips(source: Source, root: Schema): void {
  function walk(wrapped: Schema, value: unknown, path: FieldPath): void {
    const schema = unwrap(wrapped);
    if (schema instanceof z.ZodMiniArray && Array.isArray(value)) {
      const { element } = schema.def;
      if (element instanceof z.ZodMiniObject)
        value.forEach((entry, index) => walk(element, entry, [...path, index]));
    } else if (schema instanceof z.ZodMiniObject && isObject(value)) {
      for (const key of Object.keys(value).slice(0, MOST_FIELDS)) {
        if (Object.hasOwn(schema.shape, key)) {
          walk(schema.shape[key], value[key], [...path, key]);
          continue;
        }
        const slip = describeSlip(root, Object.keys(schema.shape), key, value[key], path);
        if (slip) source.warnOfMisreading([...path, key], slip);
      }
    }
  }
  walk(root, source.value, []);
}

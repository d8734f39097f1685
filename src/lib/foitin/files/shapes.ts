import * as z from 'zod/mini';

export type Schema = z.core.$ZodType;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const unwrap = (schema: Schema): Schema =>
  schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;

/** The fields or entries of a value, each with the schema that it has to fit. */
export function* partsOf(wrapped: Schema, value: unknown): Generator<[string | number, Schema, unknown]> {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodMiniArray && Array.isArray(value)) {
    for (const [index, entry] of value.entries()) yield [index, schema.def.element, entry];
  } else if (schema instanceof z.ZodMiniObject && isObject(value)) {
    for (const [key, field] of Object.entries<Schema>(schema.shape)) yield [key, field, value[key]];
  } else if (schema instanceof z.ZodMiniRecord && isObject(value)) {
    for (const key of Object.keys(value)) yield [key, schema.def.valueType, value[key]];
  }
}

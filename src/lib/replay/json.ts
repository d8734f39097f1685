import { strFromU8, strToU8 } from 'fflate';
import type * as z from 'zod/mini';
import { InputError } from '../game/problem';

/** Far more than any of our data needs, and far less than hashing or copying it can follow. */
const DEEPEST = 32;

/** More than a fighter of 1,000 moves has. Each may be a fault, which takes hundreds of bytes to describe. */
const MOST_VALUES = 1_000_000;

/** NaN if they are nested too deeply. */
function countValues(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (depth === DEEPEST) return NaN;
  const parts = Array.isArray(value) ? value : Object.values(value);
  return parts.reduce((count, part) => count + countValues(part, depth + 1), 1);
}

export const toJson = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));

function unlessThrown<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Reads JSON that a stranger's program wrote. Undefined if it is unsound; throws `InputError` if it is too much. */
export function readJson<T>(bytes: Uint8Array, schema: z.ZodMiniType<T>): T | undefined {
  const value: unknown = unlessThrown(() => JSON.parse(strFromU8(bytes)));
  const count = countValues(value);
  if (count > MOST_VALUES)
    throw new InputError(`Its data is past the limit of ${MOST_VALUES.toLocaleString('en')} values.`);
  return count > 0 ? unlessThrown(() => schema.parse(value)) : undefined;
}

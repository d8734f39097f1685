import { LIMITS } from '../../game/limits';
import type { Runs } from '../gameplay';
import type { FieldPath, Source } from './source';

export const TICK_RANGE = /^\s*(\d+)\s*(?:[-–—]\s*(\d+)\s*)?$/;

function parseRange(source: Source, path: FieldPath, key: string): [first: number, last: number] | null {
  const match = TICK_RANGE.exec(key);
  const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (!match) source.error(path, 'is not a tick or a range of ticks; write it as "6" or "6-8"');
  else if (first > last) source.error(path, `runs backward; write it as "${last}-${first}"`);
  else if (last <= LIMITS.moveTicks) return [first, last];
  else source.error(path, `goes past the limit of ${LIMITS.moveTicks.toLocaleString('en')} ticks in a move`);
  return null;
}

/**
 * Spreads lists that are keyed by tick range over a move, tick 1 first. Ranges that overlap add up, and a tick that
 * none lists is undefined.
 */
export function spreadRanges<T>(
  source: Source,
  field: FieldPath,
  ranges: Record<string, T[]> = {},
  total: number,
): (T[] | undefined)[] {
  const ticks = new Array<T[] | undefined>(total).fill(undefined);
  const entries = Object.entries(ranges);
  if (entries.length > LIMITS.moveTicks) {
    source.error(field, `has more than the limit of ${LIMITS.moveTicks.toLocaleString('en')} ranges`);
    return ticks;
  }
  for (const [key, list] of entries) {
    const path = [...field, key];
    const range = parseRange(source, path, key);
    if (!range) continue;
    const [first, last] = range;
    if (first < 1 || last > total)
      source.warn(path, `the move has ticks 1 to ${total}, and the rest is ignored`);
    // Ticks that shared a list share its sum, which spares `toRuns` from comparing them.
    let before: T[] | undefined;
    let sum = list;
    for (let index = Math.max(first, 1) - 1; index < Math.min(last, total); index++) {
      if (ticks[index] !== before) {
        before = ticks[index];
        sum = before && list.length > 0 ? before.concat(list) : (before ?? list);
      }
      ticks[index] = sum;
      if (sum.length <= LIMITS.boxesOnTick) continue;
      source.error(path, `puts more than the limit of ${LIMITS.boxesOnTick} on tick ${index + 1}`);
      return ticks;
    }
  }
  return ticks;
}

const isAlike = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b) ? a.every((number, index) => number === b[index]) : a === b;

/** Joins equal neighbours and drops the empty end, so that it makes no difference how the ranges were written. */
export function toRuns<T>(ticks: T[][]): Runs<T[]> {
  const runs: Runs<T[]> = [];
  for (const [index, list] of ticks.entries()) {
    const before = ticks[index - 1];
    const isSame =
      list === before ||
      (list.length === before?.length && list.every((entry, at) => isAlike(entry, before[at])));
    if (isSame) runs.at(-1)![0]++;
    else runs.push([1, list]);
  }
  return runs.at(-1)?.[1].length === 0 ? runs.slice(0, -1) : runs;
}

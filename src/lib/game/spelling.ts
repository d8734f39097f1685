import { distance } from 'fastest-levenshtein';

/** `afterFirstHit`, `After first hit` and `after-first-hit` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const letters = (name: string): string => [...plain(name)].sort().join('');

const LONG_NAME = 6;

export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);

/** The name that a word is probably a slip for. A short name allows one slip, or two letters changing places. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const slips = (name: string): number => distance(plain(word), plain(name));
  function isNear(name: string): boolean {
    if (Math.abs(name.length - word.length) > LONG_NAME) return false;
    const allowed = name.length >= LONG_NAME || letters(name) === letters(word) ? 2 : 1;
    return slips(name) <= Math.min(allowed, Math.floor(name.length / 2));
  }
  return names.filter(isNear).sort((a, b) => slips(a) - slips(b))[0];
}

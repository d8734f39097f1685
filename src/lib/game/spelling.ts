import { distance } from 'fastest-levenshtein';

/** `afterFirstHit`, `After first hit` and `after-first-hit` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const letters = (name: string): string => [...name].sort().join('');

const LONG_NAME = 6;

export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);

/** The name that a word is probably a slip for. A short name allows one slip, or two letters changing places. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const written = plain(word);
  let best: string | undefined;
  let fewest = 3;
  for (const name of names) {
    if (Math.abs(name.length - word.length) > LONG_NAME) continue;
    const meant = plain(name);
    const slips = distance(written, meant);
    if (slips >= fewest || slips >= name.length) continue;
    if (slips < 2 || name.length >= LONG_NAME || letters(meant) === letters(written))
      [best, fewest] = [name, slips];
  }
  return best;
}

import type { SavedReplay } from './saved';

/** Without case or accents. */
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those that have every word of the query somewhere in their title, fighters, game, moves or notes. */
export function searchReplays(replays: readonly SavedReplay[], query: string): SavedReplay[] {
  const words = plain(query).split(/[\s,]+/);
  return replays.filter(({ title, fighters, game, moves, notes, isTrial }) => {
    const text = plain([title, ...fighters, game, ...moves, ...notes, isTrial ? 'trial' : ''].join('\n'));
    return words.every((word) => text.includes(word));
  });
}

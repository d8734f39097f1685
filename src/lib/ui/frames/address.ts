import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { page } from '$app/state';
import type { Pathname } from '$app/types';

/* Everything that the page shows is in its address, so that any view can be linked to and come back to. */

export const VIEWS = ['Moves', 'Compare', 'Punishes', 'Links', 'Gaps', 'Wake-ups'] as const;
export type View = (typeof VIEWS)[number];

type Name =
  'character' | 'against' | 'view' | 'move' | 'distance' | 'cornered' | 'meter' | 'knockdown' | 'reversal';

/** Null takes a value out. */
type Changes = Partial<Record<Name, string | null>>;

export const param = (name: Name): string | null => page.url.searchParams.get(name);

export function addressWith(changes: Changes): Pathname {
  const merged = Object.entries({ ...Object.fromEntries(page.url.searchParams), ...changes });
  const query = new URLSearchParams(merged.filter((entry): entry is [string, string] => entry[1] !== null));
  return `/frames/?${query}` as Pathname;
}

/** `replaceState` is for a change too small to go back from. */
export function visit(changes: Changes, { replaceState = false } = {}): void {
  void goto(resolve(addressWith(changes)), { keepFocus: true, noScroll: true, replaceState });
}

export const currentView = (): View => VIEWS.find((view) => view.toLowerCase() === param('view')) ?? 'Moves';

export const showView = (view: View): void =>
  visit({ view: view === 'Moves' ? null : view.toLowerCase(), move: null });

/** Moves and distances belong to the characters that they were chosen for. */
export function showMatchup(character: string, against = character): void {
  const isSame = character === param('character');
  visit({
    character,
    against: against === character ? null : against,
    distance: null,
    reversal: null,
    ...(!isSame && { move: null, knockdown: null }),
  });
}

import type { Pathname } from '$app/types';
import { roster } from '$lib/browser/library';
import type { Take } from '$lib/lab/take';
import { makeLink } from '$lib/replay/link';

/** Opens a take in this browser's room. It has the characters, so the link need not carry them. */
export function roomLink(take: Take, tick: number): Pathname {
  const options = { base: '', short: true, isBundled: (hash: string) => roster.isBundled(hash) };
  return `/${makeLink({ take, tick, dummy: null }, options)}` as Pathname;
}

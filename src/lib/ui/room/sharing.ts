import { roster } from '$lib/browser/library';
import { hashOf } from '$lib/game/identity';
import { makeLink, openLink } from '$lib/replay/link';
import type { Room } from './room.svelte';

export { default as LinkDialog } from './LinkDialog.svelte';

/** Chat services such as Discord take this many characters in a message. */
const LONGEST_MESSAGE = 2000;

export interface Links {
  full: string;
  /** Without the characters' data; null when the full link has none either. */
  short: string | null;
  /** Whether even the shorter is too long for a chat message. */
  isLong: boolean;
}

export function linksTo(room: Room): Links {
  const isBundled = (hash: string): boolean => roster.isBundled(hash);
  const options = { base: location.origin + location.pathname, isBundled };
  const embeds = room.characters.some(({ data }) => !isBundled(hashOf(data)));
  const full = makeLink(room.replay, options);
  const short = embeds ? makeLink(room.replay, { ...options, short: true }) : null;
  return { full, short, isLong: (short ?? full).length > LONGEST_MESSAGE };
}

export async function receiveLink(room: Room, link: string): Promise<void> {
  room.receive(await openLink(link, (hash, id) => roster.loadByHash(hash, id)), 'a shared link');
}

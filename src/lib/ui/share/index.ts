import { linksTo, LONGEST_MESSAGE } from '$lib/browser/replays/links';
import { copyText } from '../common/files';
import { notify } from '../common/toasts.svelte';
import type { Room } from '../room/room.svelte';
import { COPY_REFUSED, Sharing } from './sharing.svelte';

export { default as ShareDialog } from './ShareDialog.svelte';

export function startSharing(room: Room): Sharing {
  room.playback.paused = true;
  return new Sharing(room);
}

/** Copies a link to the room as it is. Resolves to the dialog's state when there is more to say than that. */
export async function copyLink(room: Room): Promise<Sharing | null> {
  const { full } = linksTo(room.replay);
  const isCopied = await copyText(full);
  if (isCopied && full.length <= LONGEST_MESSAGE) {
    notify(`Link copied: ${full.length.toLocaleString('en')} characters.`);
    return null;
  }
  const sharing = startSharing(room);
  sharing.status = { text: isCopied ? 'The full link is on the clipboard.' : COPY_REFUSED, isBad: !isCopied };
  return sharing;
}

import { navigating } from '$app/state';
import { roster } from '$lib/browser/library';
import { Address } from './address';
import { readTabNote } from './keeping/tab';
import { Room } from './room.svelte';

/** It outlives its page, so the take is still there after a look at another. */
let opened: { room: Room; address: Address } | undefined;

/** The room as it was left, for a page that shows its take too. */
export async function currentRoom(): Promise<{ room: Room; address: Address }> {
  if (!opened) {
    const room = await Room.open();
    opened ??= { room, address: new Address(room) };
  }
  if (readTabNote()) await opened.room.keeper();
  return opened;
}

/** The room, set up as the address asks, once its fighters can be drawn. */
export async function openRoom(): Promise<{ room: Room; address: Address }> {
  const isGoingBack = navigating.type === 'popstate';
  const { room, address } = await currentRoom();
  // What a link lacked may have been imported in the meantime.
  await address.follow(!isGoingBack || address.hasFailed);
  await Promise.all(room.characters.map((character) => roster.artOf(character).load()));
  return { room, address };
}

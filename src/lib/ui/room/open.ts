import { navigating } from '$app/state';
import { roster } from '$lib/browser/library';
import { Address } from './address';
import { Room } from './room.svelte';

/** It outlives its page, so the take is still there after a look at another. */
let opened: { room: Room; address: Address } | undefined;

/** The room, set up as the address asks, once its fighters can be drawn. */
export async function openRoom(): Promise<{ room: Room; address: Address }> {
  const isGoingBack = navigating.type === 'popstate';
  if (!opened) {
    const room = await Room.open();
    opened ??= { room, address: new Address(room) };
  }
  await opened.address.follow(!isGoingBack);
  await Promise.all(opened.room.characters.map((character) => roster.artOf(character).load()));
  return opened;
}

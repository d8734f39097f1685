import { roster } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import { reportingErrors } from '../common/toasts.svelte';
import type { Room } from './room.svelte';

/** Moves the room's take onto the newest versions of its characters, once they can be drawn as they now stand. */
async function renew(room: Room): Promise<void> {
  const newest = new Map<Character, Character>();
  for (const [player, character] of room.playback.timeline.setup.characters.entries()) {
    const latest = newest.get(character) ?? (await roster.latest(character));
    newest.set(character, latest);
    const { sprite } = room.playback.scene.fighters[player];
    if (typeof sprite === 'object') await roster.artOf(latest).load(sprite.image);
  }
  // Meanwhile the player may have picked somebody else.
  if (room.characters.some((character) => (newest.get(character) ?? character) !== character))
    room.recast((character) => newest.get(character) ?? character);
}

/** An effect: the room plays characters as their files now are, in a live folder or a draft. */
export function followEdits(room: Room): void {
  const outdated = room.characters.filter((character) => roster.isOutdated(character));
  if (outdated.length > 0) queueMicrotask(() => reportingErrors(() => renew(room)));
}

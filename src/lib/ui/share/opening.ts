import { openReplayBytes, readingFile } from '$lib/browser/replays/files';
import { findCharacter } from '$lib/browser/replays/links';
import { openSavedReplay } from '$lib/browser/replays/saved';
import { emptyTake } from '$lib/lab/take';
import { ARCHIVES, looksLikeArchive } from '$lib/replay/archive';
import { openLink } from '$lib/replay/link';
import type { OpenedReplay } from '$lib/replay/replay';
import { importScenario } from '../room/panels/files';
import type { Room } from '../room/room.svelte';

/** A trial that cannot start leaves the take itself open. */
async function receive(room: Room, replay: OpenedReplay, source: string): Promise<void> {
  room.receive(replay, source);
  if (!replay.practice) return;
  const { trial, setup } = replay.practice;
  const isSwapped = setup.characters[0] !== replay.take.setup.characters[0];
  if (isSwapped)
    room.receive({ take: emptyTake(setup), tick: 0, dummy: null, warnings: replay.warnings }, source);
  await room.startTrial(trial, setup);
}

export const receiveLink = async (room: Room, link: string): Promise<void> =>
  receive(room, await openLink(link, findCharacter), 'a shared link');

export const receiveSaved = async (room: Room, id: string): Promise<void> =>
  receive(room, await openSavedReplay(id), 'your Library');

/** A replay file, whatever it has been renamed to, or else a scenario. */
export async function receiveFile(room: Room, file: File): Promise<void> {
  // What cannot be read is left to the reader that says so.
  const start = await file
    .slice(0, 2)
    .arrayBuffer()
    .catch(() => null);
  const isReplay =
    !start || looksLikeArchive(new Uint8Array(start)) || file.name.endsWith(ARCHIVES.replay.extension);
  if (isReplay) return receive(room, await readingFile(file, openReplayBytes), file.name);
  return importScenario(room, file);
}

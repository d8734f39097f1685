import { openReplayBytes, readingFile } from '$lib/browser/replays/files';
import { findCharacter, loadNamed } from '$lib/browser/replays/links';
import { openSavedReplay } from '$lib/browser/replays/saved';
import { aboutFile } from '$lib/game/problem';
import { emptyTake } from '$lib/lab/take';
import { ARCHIVES, looksLikeArchive } from '$lib/replay/archive';
import { openLink } from '$lib/replay/link';
import type { OpenedReplay } from '$lib/replay/replay';
import { checkScenarioSize, isLinkFile, readScenario } from '$lib/replay/scenario/read';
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

/** A replay file, whatever it has been renamed to, or else a scenario or a text with a link in it. */
async function openFile(file: File): Promise<OpenedReplay> {
  // What cannot be read is left to the reader that says so.
  const start = await file
    .slice(0, 2)
    .arrayBuffer()
    .catch(() => null);
  const isReplay =
    !start ||
    looksLikeArchive(new Uint8Array(start)) ||
    file.name.toLowerCase().endsWith(ARCHIVES.replay.extension);
  if (isReplay) return readingFile(file, openReplayBytes);
  checkScenarioSize(file.size, file.name);
  const text = await file.text();
  if (isLinkFile(text)) return aboutFile(file.name, () => openLink(text, findCharacter));
  return readScenario(text, file.name, loadNamed);
}

export const receiveFile = async (room: Room, file: File): Promise<void> =>
  receive(room, await openFile(file), file.name);

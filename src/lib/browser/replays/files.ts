import type { Character } from '../../game/character';
import { hashOf } from '../../game/identity';
import { aboutFile, InputError } from '../../game/problem';
import { checkImportSize } from '../../library/tree';
import { readReplayFile, writeReplayFile, type Costume } from '../../replay/file';
import type { OpenedReplay, Replay } from '../../replay/replay';
import { roster } from '../library';
import { findCharacter, isBundled } from './links';

/** Those of a take's characters whose art this browser has, and not every copy of the lab. */
export function dressedGuests({ take }: Pick<Replay, 'take'>): Character[] {
  const byHash = new Map(take.setup.characters.map((character) => [hashOf(character.data), character]));
  return [...byHash].flatMap(([hash, character]) =>
    isBundled(hash) || !character.data.art ? [] : character,
  );
}

async function download(url: string): Promise<Blob> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new InputError('The art could not be read. Reload the page and try again.');
  return response.blob();
}

function costumeOf(character: Character): Costume {
  const { manifest, portrait, fetch } = roster.artOf(character).source;
  async function read(file: string): Promise<Uint8Array> {
    const blob = await (file === portrait ? download(file) : fetch(file));
    return new Uint8Array(await blob.arrayBuffer());
  }
  return { manifest: { ...manifest, data: character.data }, portrait, read };
}

/** With the art of the characters in `dressed`. */
export const replayFileOf = (replay: Replay, dressed: readonly Character[]): Promise<Blob> =>
  writeReplayFile(replay, { isBundled }, dressed.map(costumeOf));

export const openReplayBytes = (bytes: Uint8Array): Promise<OpenedReplay> =>
  readReplayFile(bytes, { find: findCharacter, dress: (costume) => roster.loadGuest(costume) });

/** Refuses a file past the limit before reading it, and names the file in any `InputError`. */
export function readingFile<T>(file: File, work: (bytes: Uint8Array) => Promise<T>): Promise<T> {
  async function read(): Promise<T> {
    checkImportSize([file]);
    const buffer = await file.arrayBuffer().catch(() => null);
    if (!buffer) throw new InputError('it could not be read; if it is a folder, import it in the Library');
    return work(new Uint8Array(buffer));
  }
  return aboutFile(file.name, read);
}

import type { CharacterData } from '../game/character';
import type { FileTree } from '../game/files';
import { hashOf } from '../game/identity';

/** Inside the bundled characters' folder. Links name these revisions by hash, so none is ever changed or removed. */
export const RELEASED_FOLDER = '_released';

export const revisionFileName = (data: CharacterData): string => `${data.id}.${hashOf(data)}.json`;

export async function readReleased(folder: FileTree): Promise<CharacterData[]> {
  const decoder = new TextDecoder();
  const files = folder.paths.filter((path) => path.endsWith('.json'));
  return Promise.all(files.map(async (path) => JSON.parse(decoder.decode(await folder.read(path)))));
}

/** Characters that have been released, and have since changed to a revision that is not recorded. */
export function unrecordedChanges(current: CharacterData[], released: CharacterData[]): CharacterData[] {
  const ids = new Set(released.map(({ id }) => id));
  const hashes = new Set(released.map(hashOf));
  return current.filter((data) => ids.has(data.id) && !hashes.has(hashOf(data)));
}

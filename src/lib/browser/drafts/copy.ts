import { InputError } from '../../game/problem';
import type { Manifest } from '../../library/catalog';
import { zipTree } from '../../library/zip';
import { uprooted } from '../../workshop/edit/draft';
import type { Files } from '../../workshop/edit/files';
import { roster } from '../library';
import { createDraft } from './store';

async function readSources(
  { sources }: Pick<Manifest, 'sources'>,
  fetch: (file: string) => Promise<Blob>,
): Promise<Files> {
  const read = async (file: string) => new Uint8Array(await (await fetch(file)).arrayBuffer());
  if (!sources) throw new InputError('This character came without its files, so it cannot be edited.');
  if (typeof sources !== 'string') {
    return new Map(await Promise.all(sources.map(async ([path, file]) => [path, await read(file)] as const)));
  }
  const tree = zipTree(await read(sources));
  return new Map(await Promise.all(tree.paths.map(async (path) => [path, await tree.read(path)] as const)));
}

/** Makes a draft of a bundled, served or imported character, which stays as it is. Resolves to the draft's id. */
export async function copyToDraft(id: string): Promise<string> {
  const { manifest, fetch } = roster.artOf(await roster.load(id)).source;
  const { path } = roster.entries.find((entry) => entry.id === id)!;
  const copy = uprooted({ files: await readSources(manifest, fetch), path });
  return createDraft(copy.files, copy.path);
}

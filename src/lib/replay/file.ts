import * as z from 'zod/mini';
import type { Character } from '../game/character';
import { hashOf } from '../game/identity';
import { InputError } from '../game/problem';
import type { Manifest } from '../library/catalog';
import { imageProblem } from '../library/images';
import { Archive, ArchiveWriter } from './archive';
import { nameSchema, type CastOptions, type FindCharacter } from './format/cast';
import { makeLink, openLink } from './link';
import type { OpenedReplay, Replay } from './replay';

/** A character with its pictures and sounds. `portrait` and the manifest's files are names to `read`. */
export interface Costume {
  manifest: Manifest;
  portrait: string | null;
  read(file: string): Promise<Uint8Array>;
}

const number = z.number();
const packedPicture = z.tuple([z.string(), number, number, number, number, number, number, number, number]);

const costumeSchema = z.object({
  manifest: z.object({
    data: z.extend(nameSchema, { gameplay: z.unknown(), art: z.unknown() }),
    pages: z.array(z.object({ file: z.string(), pictures: z.array(packedPicture) })),
    loose: z.array(z.tuple([z.string(), z.string()])),
  }),
  portrait: z.nullable(z.string()),
});

const indexSchema = z.object({ link: z.string(), costumes: z.array(costumeSchema) });

type Listed = Omit<Costume, 'read'>;

const filesOf = ({ manifest, portrait }: Listed): Set<string> =>
  new Set([
    ...manifest.pages.map(({ file }) => file),
    ...manifest.loose.map(([, file]) => file),
    ...(portrait === null ? [] : [portrait]),
  ]);

async function packCostume(writer: ArchiveWriter, costume: Costume): Promise<Listed> {
  const names = new Map<string, string>();
  for (const file of filesOf(costume)) names.set(file, writer.add(await costume.read(file)));
  const { data, pages, loose } = costume.manifest;
  return {
    manifest: {
      data,
      pages: pages.map(({ file, pictures }) => ({ file: names.get(file)!, pictures })),
      loose: loose.map(([path, file]) => [path, names.get(file)!]),
    },
    portrait: costume.portrait === null ? null : names.get(costume.portrait)!,
  };
}

/** A full link, and the art of whichever characters `costumes` has. */
export async function writeReplayFile(
  replay: Replay,
  { isBundled }: CastOptions,
  costumes: readonly Costume[] = [],
): Promise<Blob> {
  const writer = new ArchiveWriter();
  const link = makeLink(replay, { base: '', isBundled });
  const listed: Listed[] = [];
  for (const costume of costumes) listed.push(await packCostume(writer, costume));
  return writer.finish('replay', { link, costumes: listed });
}

async function unpackCostume(archive: Archive, listed: Listed): Promise<Costume> {
  const files = new Map<string, Uint8Array>();
  for (const name of filesOf(listed)) {
    const bytes = await archive.file(name);
    const problem = imageProblem(name, bytes);
    if (problem?.severity === 'error') throw new InputError(problem.message);
    files.set(name, bytes);
  }
  return { ...listed, read: async (name) => files.get(name)! };
}

export interface CastSources {
  find: FindCharacter;
  /** Loads a character that `find` lacks, with the art from the file. Without it, that character has no art. */
  dress?(costume: Costume): Promise<Character>;
}

/** Throws `InputError`, with a message that the caller puts the file's name before. */
export async function readReplayFile(bytes: Uint8Array, { find, dress }: CastSources): Promise<OpenedReplay> {
  const { archive, index } = await Archive.open(bytes, 'replay', indexSchema);
  return openLink(index.link, async (hash, id) => {
    const known = await find(hash, id);
    if (known || !dress) return known;
    const listed = index.costumes.find(({ manifest }) => hashOf(manifest.data) === hash);
    return listed && dress(await unpackCostume(archive, listed));
  });
}

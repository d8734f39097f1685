import * as z from 'zod/mini';
import { InputError, type Problem } from '../../game/problem';
import { openRecords } from '../storage';

const listingSchema = z.object({
  id: z.string(),
  name: z.string(),
  ruleset: z.string(),
  color: z.string(),
  hash: z.string(),
  path: z.string(),
  portrait: z.nullable(z.string()),
  file: z.string(),
});

/** An import is one record, so it is stored whole or not at all. */
const packSchema = z.object({
  name: z.string(),
  /** Milliseconds since 1970. */
  imported: z.number(),
  characters: z.array(listingSchema),
  /** A mod can have thousands, so they stay in the archive until they are shown. */
  problems: z.object({ errors: z.int(), warnings: z.int(), file: z.string() }),
  /** The needed files, end to end. The browser reads only the parts that are asked for. */
  archive: z.instanceof(Blob),
});

export type Pack = z.infer<typeof packSchema>;

export interface StoredPack extends Pack {
  id: string;
}

export const packRecords = openRecords('pack', 1, packSchema);

/** A file in an archive is named by where it starts and ends. */
export function readArchive({ archive }: Pack, file: string): Blob {
  const [start, end] = file.split('-').map(Number);
  return archive.slice(start, end);
}

/** A browser that is short of space may lose a blob's file and keep its record. */
export async function readJson<T>(file: Blob): Promise<T> {
  try {
    return JSON.parse(await file.text());
  } catch {
    throw new InputError('Some character files could not be read. If they were imported, import them again.');
  }
}

export const readProblems = (pack: Pack): Promise<Problem[]> =>
  readJson(readArchive(pack, pack.problems.file));

import * as z from 'zod/mini';
import { InputError, type Problem } from '../../game/problem';
import { openRecords } from '../storage';

export const listingSchema = z.object({
  id: z.string(),
  name: z.string(),
  ruleset: z.string(),
  color: z.string(),
  hash: z.string(),
  path: z.string(),
  /** A blob is not read until it is shown. */
  portrait: z.nullable(z.instanceof(Blob)),
  file: z.string(),
});

/**
 * An import is one record, so it is stored whole or not at all. Its files are the record's attachments and not
 * blobs, whose space a browser does not give back until the page that has seen them collects its garbage.
 */
const packSchema = z.object({
  name: z.string(),
  /** Milliseconds since 1970. */
  imported: z.number(),
  characters: z.array(listingSchema),
  /** A mod can have thousands, so they stay in a file until they are shown. */
  problems: z.object({ errors: z.int(), warnings: z.int(), file: z.string() }),
  bytes: z.int(),
});

export type Pack = z.infer<typeof packSchema>;

export interface StoredPack extends Pack {
  id: string;
}

export const packRecords = openRecords('pack', packSchema);

/** `file` is a name from `PackShelf`. */
export async function readPackFile(pack: string, file: string): Promise<Blob> {
  const [index, start, end] = file.split('-').map(Number);
  const bytes = await packRecords.attachment(pack, index);
  if (!bytes) throw new InputError('This pack is no longer in the browser. Import it again in the Library.');
  return new Blob([bytes.subarray(start, end) as BlobPart]);
}

export const readProblems = async ({ id, problems }: StoredPack): Promise<Problem[]> =>
  JSON.parse(await (await readPackFile(id, problems.file)).text());

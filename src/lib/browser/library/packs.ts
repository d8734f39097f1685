import * as z from 'zod/mini';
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

export const packRecords = openRecords('pack', 1, packSchema);

/** A file in an archive is named by where it starts and ends. */
export const archiveName = (start: number, end: number): string => `${start}-${end}`;

export function readArchive({ archive }: Pack, file: string): Blob {
  const [start, end] = file.split('-').map(Number);
  return archive.slice(start, end);
}

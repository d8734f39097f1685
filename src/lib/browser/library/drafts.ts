import * as z from 'zod/mini';
import { InputError } from '../../game/problem';
import { openRecords } from '../storage';
import { listingSchema } from './packs';

/**
 * The files that a draft began as. They are written once and never change, so that a save writes only the edits.
 * Each is the attachment of its index.
 */
export const originalRecords = openRecords('draft-original', z.object({ paths: z.array(z.string()) }));

/** Attachment 0 is the manifest of the last version that read without an error, and the edited files follow it. */
const draftSchema = z.object({
  listing: listingSchema,
  /** The id of its record among the originals. */
  original: z.string(),
  /** Only ever grows, so that a character loaded before a save still finds its pictures. */
  edited: z.array(z.string()),
  removed: z.array(z.string()),
  /** Milliseconds since 1970. */
  made: z.number(),
  /** Differs after each save. */
  revision: z.string(),
});

export type DraftRecord = z.infer<typeof draftSchema>;

export interface StoredDraft extends DraftRecord {
  id: string;
}

export const draftRecords = openRecords('draft', draftSchema);

export const ORIGINAL_MARK = 'original-';

/** A draft's files are named by their numbers, with the mark in front for one that has not been edited. */
export async function readDraftFile({ id, original }: StoredDraft, file: string): Promise<Uint8Array> {
  const bytes = file.startsWith(ORIGINAL_MARK)
    ? await originalRecords.attachment(original, Number(file.slice(ORIGINAL_MARK.length)))
    : await draftRecords.attachment(id, parseInt(file));
  if (!bytes) throw new InputError('This draft is no longer in the browser.');
  return bytes;
}

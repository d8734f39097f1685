import { InputError, describeProblem, isError } from '../../game/problem';
import type { Manifest } from '../../library/catalog';
import type { Found } from '../../library/formats';
import { distinctIds } from '../../library/ids';
import { listingOf, mediaFinder } from '../../library/publish';
import { folderNameFor, readDraft, type Workpiece } from '../../workshop/edit/draft';
import { changedPaths, treeOfFiles, type Files } from '../../workshop/edit/files';
import { roster } from '../library';
import {
  draftRecords,
  ORIGINAL_MARK,
  originalRecords,
  readDraftFile,
  type StoredDraft,
} from '../library/drafts';
import { newRecordId } from '../storage';

/** A draft's files, as they began and as they are. */
export interface Versions {
  source: Files;
  files: Files;
}

/** What a save needs of the last version that read without an error. */
export type Playable = Pick<Found, 'data' | 'images' | 'portrait' | 'path'>;

const NOTHING = new Uint8Array();

export const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes as BlobPart]);

export function requireDraft(id: string): StoredDraft {
  const entry = roster.entries.find((each) => each.id === id && each.origin === 'draft');
  const stored = roster.drafts.find((draft) => draft.id === entry?.pack);
  if (!stored) throw new InputError(`There is no draft “${id}” in this browser.`);
  return stored;
}

export async function readVersions(stored: StoredDraft): Promise<Versions> {
  const original = await originalRecords.get(stored.original);
  if (!original) throw new InputError('The files of this draft are no longer in the browser.');
  const readAll = (paths: string[], nameOf: (index: number) => string) =>
    Promise.all(
      paths.map(async (path, index) => [path, await readDraftFile(stored, nameOf(index))] as const),
    );
  const source = new Map(await readAll(original.paths, (index) => ORIGINAL_MARK + index));
  const files = new Map([...source, ...(await readAll(stored.edited, (index) => String(index + 1)))]);
  for (const path of stored.removed) files.delete(path);
  return { source, files };
}

/** A draft restored from a backup shares its original with the one that it is a version of. */
const isInUse = (original: string): boolean => roster.drafts.some((draft) => draft.original === original);

type Identity = Pick<StoredDraft, 'id' | 'original' | 'edited' | 'made' | 'revision'>;

/** Files with an error in them are saved too, while the other pages go on playing `playable`. */
export async function writeDraft(
  { id, original, made, revision, ...before }: Identity,
  characterId: string,
  { source, files }: Versions,
  playable: Playable,
): Promise<void> {
  // The draft is new, or another tab has deleted it while this one had it open.
  if (!isInUse(original))
    await originalRecords.put(original, { paths: [...source.keys()] }, [...source.values()]);
  const edited = [...new Set([...before.edited, ...changedPaths(source, files)])];
  const names = new Map([
    ...Array.from(source.keys(), (path, index) => [path, ORIGINAL_MARK + index] as const),
    ...edited.map((path, index) => [path, String(index + 1)] as const),
  ]);
  const media = mediaFinder(treeOfFiles(files))(playable);
  const manifest: Manifest = {
    data: playable.data,
    pages: [],
    loose: media.map((path) => [path, names.get(path)!]),
  };
  const portrait = playable.portrait === null ? undefined : files.get(playable.portrait);
  const listing = {
    // The revision in the manifest's name makes the roster load it afresh.
    ...listingOf(playable, null, `0@${revision}`),
    id: characterId,
    portrait: portrait ? blobOf(portrait) : null,
  };
  const removed = edited.filter((path) => !files.has(path));
  await draftRecords.put(id, { listing, original, edited, removed, made, revision }, [
    new TextEncoder().encode(JSON.stringify(manifest)),
    ...edited.map((path) => files.get(path) ?? NOTHING),
  ]);
  await roster.storedChanged();
}

/**
 * Stores a character's files as a new draft, and resolves to its id in the roster. `path` is an LF2 character's
 * data file. Rejects with `InputError` if the files are no character.
 */
export async function createDraft(files: Files, path: Workpiece['path'] = ''): Promise<string> {
  const [{ found, problems }] = await Promise.all([readDraft({ files, path }), roster.ready()]);
  if (!found) throw new InputError(problems.filter(isError).map(describeProblem).join('\n'));
  const taken = roster.entries.map(({ id }) => id);
  const wanted = folderNameFor(found.data.id);
  const [characterId] = distinctIds([taken.includes(wanted) ? `${wanted}-draft` : wanted], taken);
  const original = newRecordId();
  const identity = { id: newRecordId(), original, edited: [], made: Date.now(), revision: newRecordId() };
  await writeDraft(identity, characterId, { source: files, files }, found);
  return characterId;
}

export async function removeDraft({ id, original }: StoredDraft): Promise<void> {
  await draftRecords.remove(id);
  await roster.storedChanged();
  if (!isInUse(original)) await originalRecords.remove(original);
}

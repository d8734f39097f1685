import { InputError, describeProblem, isError } from '../../game/problem';
import type { Manifest } from '../../library/catalog';
import type { Found } from '../../library/formats';
import { distinctIds } from '../../game/ids';
import { listingOf, mediaFinder } from '../../library/publish';
import type { Workpiece } from '../../workshop/edit/draft';
import { changedPaths, treeOfFiles, utf8, type Files } from '../../workshop/edit/files';
import { folderNameFor } from '../../workshop/edit/names';
import { roster } from '../library';
import { draftRecords, ORIGINAL_MARK, originalRecords, type StoredDraft } from '../library/drafts';
import { askToPersist, commit, newRecordId, type Change } from '../storage';
import { readInWorker } from './reader';
import { takeRescued } from './rescue';

/** A draft's record, and the files that it stands for. */
export interface Saved {
  record: StoredDraft;
  files: Files;
}

/** A draft as it is now. */
export interface State {
  /** Its id in the roster. */
  id: string;
  /** The files that it began as. */
  source: Files;
  files: Files;
  /** The last version that read without an error, which the other pages play. */
  playable: Pick<Found, 'data' | 'images' | 'portrait' | 'path'>;
}

const NOTHING = new Uint8Array();

export const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes as BlobPart]);

export function requireDraft(id: string): StoredDraft {
  const entry = roster.entries.find((each) => each.id === id && each.origin === 'draft');
  const stored = roster.drafts.find((draft) => draft.id === entry?.pack);
  if (!stored) throw new InputError(`There is no draft “${id}” in this browser.`);
  return stored;
}

const damaged = (): InputError => new InputError('The files of this draft are no longer in the browser.');

export async function readSource({ original }: StoredDraft): Promise<Files> {
  const { value, attachments } = (await originalRecords.whole(original)) ?? {};
  if (!value || attachments?.length !== value.paths.length) throw damaged();
  return new Map(value.paths.map((path, index) => [path, attachments[index]]));
}

export async function readSaved(id: string, source: Files): Promise<Saved> {
  const { value, attachments } = (await draftRecords.whole(id)) ?? {};
  if (!value || attachments?.length !== value.edited.length + 1) throw damaged();
  const files = new Map([
    ...source,
    ...value.edited.map((path, index) => [path, attachments[index + 1]] as const),
  ]);
  for (const path of value.removed) files.delete(path);
  return { record: { ...value, id }, files };
}

type Base = Pick<Saved, 'files'> & { record: Omit<StoredDraft, 'listing' | 'removed'> };

/** The draft's next record, and the changes that store it and its original. Unchanged files are not written again. */
export function changesFor(
  base: Base,
  { id, source, files, playable }: State,
): { saved: Saved; draft: Change; original: () => Change } {
  const edited = [...new Set([...base.record.edited, ...changedPaths(source, files)])];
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
  const revision = newRecordId();
  // The revision in the manifest's name makes the roster load it afresh.
  const listing = {
    ...listingOf(playable, null, `0@${revision}`),
    id,
    portrait: portrait ? blobOf(portrait) : null,
  };
  const record = {
    ...base.record,
    listing,
    edited,
    removed: edited.filter((path) => !files.has(path)),
    revision,
  };
  const attachments = [utf8(JSON.stringify(manifest)), ...edited.map((path) => files.get(path) ?? NOTHING)];
  const isAsBefore = (path?: string) => path !== undefined && files.get(path) === base.files.get(path);
  return {
    saved: { record, files },
    draft: draftRecords.putting(record.id, record, attachments, {
      holds: (present, index) =>
        present.revision === base.record.revision && isAsBefore(base.record.edited[index - 1]),
    }),
    original: () =>
      originalRecords.putting(record.original, { paths: [...source.keys()] }, [...source.values()]),
  };
}

/** Files with an error in them are saved too. */
export async function writeDraft(base: Base, state: State): Promise<Saved> {
  const { saved, draft, original } = changesFor(base, state);
  const { original: key } = base.record;
  // The draft is new, or another tab has deleted it, or the browser has had no room for it so far.
  const needsOriginal =
    originalRecords.isUnsaved(key) || !roster.drafts.some((each) => each.original === key);
  await commit(needsOriginal ? [original(), draft] : [draft]);
  return saved;
}

/**
 * Stores a character's files as a new draft, and resolves to its id in the roster. `path` is an LF2 character's
 * data file. Rejects with `InputError` if the files are no character.
 */
export async function createDraft(files: Files, path: Workpiece['path'] = ''): Promise<string> {
  const [{ found, problems }] = await Promise.all([readInWorker({ files, path }), roster.ready()]);
  if (!found) throw new InputError(problems.filter(isError).map(describeProblem).join('\n'));
  askToPersist();
  const taken = roster.entries.map(({ id }) => id);
  const wanted = folderNameFor(found.data.id);
  const [id] = distinctIds([taken.includes(wanted) ? `${wanted}-draft` : wanted], taken);
  const record = { id: newRecordId(), original: newRecordId(), edited: [], made: Date.now(), revision: '' };
  await writeDraft({ record, files }, { id, source: files, files, playable: found });
  await roster.storedChanged();
  return id;
}

export async function removeDraft({ id, original }: StoredDraft): Promise<void> {
  // A draft restored from a backup shares its original with the one that it is a version of.
  const isShared = roster.drafts.some((draft) => draft.id !== id && draft.original === original);
  await commit([draftRecords.removing(id), ...(isShared ? [] : [originalRecords.removing(original)])]);
  takeRescued(id);
  await roster.storedChanged();
}

import { noteAllSaved, transact, type Key } from './database';

/** A record on its way to the disk. */
export interface Change {
  key: Key;
  /** As the database holds it; undefined for a removal. */
  stored: unknown;
  attachments: readonly Uint8Array[];
  /** Does the writing, in the caller's transaction. */
  apply(store: IDBObjectStore): Promise<void>;
}

export const nameOf = ([kind, id]: Key): string => `${kind}/${id}`;

/** Changes that have not reached the disk, by key. Reads see them first. */
const unsaved = new Map<string, Change>();

export const unsavedAt = (key: Key): Change | undefined => unsaved.get(nameOf(key));

export const allUnsaved = (): Change[] => [...unsaved.values()];

/** Writes all or none, and resolves to which. What is not written is held in memory. */
export async function commit(changes: readonly Change[]): Promise<boolean> {
  for (const change of changes) unsaved.set(nameOf(change.key), change);
  const saved = await transact('readwrite', (store) => Promise.all(changes.map(({ apply }) => apply(store))));
  if (!saved) return false;
  for (const change of changes) if (unsavedAt(change.key) === change) unsaved.delete(nameOf(change.key));
  if (unsaved.size === 0) noteAllSaved();
  return true;
}

/** A removal may make room for what did not fit before, but the browser can be slow to give it back. */
const RETRY_AFTER_MS = [0, 1000, 3000, 10_000, 30_000, 60_000, 120_000];

export async function retryUnsaved(): Promise<void> {
  for (const delay of RETRY_AFTER_MS) {
    if (unsaved.size === 0) return;
    await new Promise((resolve) => setTimeout(resolve, delay));
    for (const change of unsaved.values()) await commit([change]);
  }
}

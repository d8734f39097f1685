import { createStore, promisifyRequest } from 'idb-keyval';
import { readonly, writable } from 'svelte/store';

/** Unless it is `saving`, some work lives in memory only and ends with the tab. */
export type StorageStatus = 'saving' | 'denied' | 'full';

const status = writable<StorageStatus>('saving');

export const storageStatus = readonly(status);

export const STORAGE_WARNINGS: Record<Exclude<StorageStatus, 'saving'>, string> = {
  denied: 'This browser does not let Framelab save. Your changes last until you close the tab.',
  full: 'Browser storage is full, so your latest changes last only until you close the tab. Remove a pack from the Library to make room.',
};

/** A kind of record, then the record's id. */
export type Key = [kind: string, id: string];

export const ATTACHMENT = 'attachment';

/** A record's attachments are numbered, and their keys start with this. */
export const attachmentKey = (key: Key): string[] => [ATTACHMENT, ...key];

/** An array sorts after every string and number, so this range holds every key that starts with `prefix`. */
export const keysUnder = (prefix: string[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

const withStore = createStore('framelab', 'records');

/** Runs one transaction, all or nothing. Gives undefined, and sets the status, when the browser refuses. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await withStore(mode, async (store) => {
      const [result] = await Promise.all([work(store), promisifyRequest(store.transaction)]);
      return result;
    });
  } catch (error) {
    status.set(error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'denied');
    return undefined;
  }
}

export const noteAllSaved = (): void => status.set('saving');

export async function readKind(
  store: IDBObjectStore,
  kind: string,
): Promise<[id: string, stored: unknown][]> {
  const range = keysUnder([kind]);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest<unknown[]>(store.getAll(range)),
  ]);
  return keys.map((key, index) => [(key as Key)[1], values[index]]);
}

/** Unlike `crypto.randomUUID`, this also works on a site without HTTPS. */
export const newRecordId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Whether an id came from `newRecordId`, and so names one of a list rather than a setting. */
export const isRecordId = (id: string): boolean => /^\d+-\d+-\d+$/.test(id);

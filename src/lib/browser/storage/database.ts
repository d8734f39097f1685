import { promisifyRequest } from 'idb-keyval';
import { announce } from './hooks';
import { ATTACHMENT, attachmentKey, keysUnder, newRecordId, type Key } from './keys';
import { refusal, wasCleared } from './status';

const RECORDS = 'records';

/** A record as the database holds it, whether or not this build can read it. */
export interface Held {
  key: Key;
  /** Undefined where there is none. */
  stored: unknown;
  attachments: readonly Uint8Array[];
}

let connection: Promise<IDBDatabase> | undefined;
let knownAs: string | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open('framelab');
  // The second store stays empty. Its name tells this database from one made after the site's data is cleared.
  request.onupgradeneeded = () =>
    [RECORDS, newRecordId()].map((name) => request.result.createObjectStore(name));
  const database = await promisifyRequest(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
    void transact('readonly', async () => undefined);
  };
  const name = [...database.objectStoreNames].join();
  if (knownAs && name !== knownAs) {
    wasCleared.set(true);
    void announce('cleared');
  }
  knownAs = name;
  return database;
}

/** Runs one transaction, all or nothing. Gives undefined, and notes the refusal, when the browser will not. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T | undefined> {
  let transaction: IDBTransaction | undefined;
  try {
    const database = await (connection ??= connect());
    transaction = database.transaction(RECORDS, mode);
    return (await Promise.all([work(transaction.objectStore(RECORDS)), promisifyRequest(transaction)]))[0];
  } catch (error) {
    if (!transaction) connection = undefined;
    const cause = transaction?.error ?? (error as Error | null);
    refusal.set(cause?.name === 'QuotaExceededError' ? 'full' : 'denied');
    try {
      transaction?.abort();
    } catch {
      // The browser has done so already.
    }
    return undefined;
  }
}

export async function readRange(store: IDBObjectStore, range: IDBKeyRange): Promise<[Key, unknown][]> {
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest<unknown[]>(store.getAll(range)),
  ]);
  return keys.map((key, index) => [key as Key, values[index]]);
}

export async function readHeld(store: IDBObjectStore, key: Key): Promise<Held> {
  const [stored, attachments] = await Promise.all([
    promisifyRequest(store.get(key)),
    promisifyRequest(store.getAll(keysUnder([ATTACHMENT, ...key]))),
  ]);
  return { key, stored, attachments };
}

/** `isThere` spares writing the attachments that the database has already. */
export function writeHeld(
  store: IDBObjectStore,
  { key, stored, attachments }: Held,
  isThere?: (index: number) => boolean,
): void {
  if (stored === undefined) store.delete(key);
  else store.put(stored, key);
  store.delete(IDBKeyRange.bound(attachmentKey(key, attachments.length), attachmentKey(key, Infinity)));
  attachments.forEach((bytes, index) => isThere?.(index) || store.put(bytes, attachmentKey(key, index)));
}

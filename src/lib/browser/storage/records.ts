import { promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { attachmentKey, keysUnder, newRecordId, readKind, transact, type Key } from './database';
import { allUnsaved, commit, retryUnsaved, unsavedAt } from './unsaved';

export const SET_ASIDE = 'set-aside';

/** Records of one kind, each under its own key. No method rejects because the browser will not store. */
export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  /** By id, in no useful order. */
  all(): Promise<Map<string, T>>;
  /**
   * Resolves to whether the record reached the disk. If not, it is held in memory. Attachments are files that are
   * written and removed with it, in one step, and read only when asked for.
   */
  put(id: string, value: T, attachments?: readonly Uint8Array[]): Promise<boolean>;
  attachment(id: string, index: number): Promise<Uint8Array | undefined>;
  remove(id: string): Promise<void>;
}

/** `schema` checks and copies each record on writing as well as on reading, so it must not transform. */
export function openRecords<T>(kind: string, version: number, schema: z.ZodMiniType<T>): Records<T> {
  const envelope = z.object({ version: z.literal(version), value: schema });

  function read(stored: unknown): T | undefined {
    const result = z.safeParse(envelope, stored);
    return result.success ? (result.data as { value: T }).value : undefined;
  }

  /** An unreadable record moves to a key of its own, in the caller's transaction, before anything can replace it. */
  function readOrSetAside(store: IDBObjectStore, id: string, stored: unknown): T | undefined {
    const value = read(stored);
    if (stored === undefined || value !== undefined) return value;
    store.add({ kind, id, found: new Date().toISOString(), stored }, [SET_ASIDE, newRecordId()]);
    store.delete([kind, id]);
    return undefined;
  }

  const readOne = async (store: IDBObjectStore, id: string) =>
    readOrSetAside(store, id, await promisifyRequest(store.get([kind, id])));

  function write(
    id: string,
    value: T | undefined,
    attachments: readonly Uint8Array[] = [],
  ): Promise<boolean> {
    const key: Key = [kind, id];
    const stored = value === undefined ? undefined : { version, value };
    async function apply(store: IDBObjectStore) {
      const prefix = attachmentKey(key);
      // A record that has been set aside keeps its attachments.
      if ((await readOne(store, id)) !== undefined) store.delete(keysUnder(prefix));
      if (stored === undefined) store.delete(key);
      else store.put(stored, key);
      attachments.forEach((bytes, index) => store.add(bytes, [...prefix, index]));
    }
    return commit([{ key, stored, attachments, apply }]);
  }

  return {
    async get(id) {
      const change = unsavedAt([kind, id]);
      if (change) return read(structuredClone(change.stored));
      return transact('readwrite', (store) => readOne(store, id));
    },

    async all() {
      const records = new Map<string, T>();
      await transact('readwrite', async (store) => {
        for (const [id, stored] of await readKind(store, kind)) {
          const value = readOrSetAside(store, id, stored);
          if (value !== undefined) records.set(id, value);
        }
      });
      for (const { key, stored } of allUnsaved()) {
        if (key[0] !== kind) continue;
        const value = read(structuredClone(stored));
        if (value === undefined) records.delete(key[1]);
        else records.set(key[1], value);
      }
      return records;
    },

    put: async (id, value, attachments) => write(id, structuredClone(z.parse(schema, value)), attachments),

    async attachment(id, index) {
      const change = unsavedAt([kind, id]);
      if (change) return change.attachments[index];
      return transact('readonly', (store) =>
        promisifyRequest(store.get([...attachmentKey([kind, id]), index])),
      );
    },

    async remove(id) {
      await write(id, undefined);
      void retryUnsaved();
    },
  };
}

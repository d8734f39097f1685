import { promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { newRecordId, noteAllSaved, readKind, transact, type Key } from './database';

export const SET_ASIDE = 'set-aside';

/** Records of one kind, each under its own key. No method rejects because the browser will not store. */
export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  /** By id, in no useful order. */
  all(): Promise<Map<string, T>>;
  /** Resolves to whether the record reached the disk. If not, it is held in memory. */
  put(id: string, value: T): Promise<boolean>;
  remove(id: string): Promise<void>;
}

interface Change {
  key: Key;
  /** Undefined for a removal. */
  value: unknown;
  save(): Promise<boolean>;
}

/** Changes that have not reached the disk, by key. Reads see them first. */
const unsaved = new Map<string, Change>();

/** A removal may have made room for what did not fit before. */
async function retryUnsaved(): Promise<void> {
  for (const change of unsaved.values()) await change.save();
}

/** `schema` checks and copies each record on writing as well as on reading, so it must not transform. */
export function openRecords<T>(kind: string, version: number, schema: z.ZodMiniType<T>): Records<T> {
  const envelope = z.object({ version: z.literal(version), value: schema });
  const nameOf = (id: string) => `${kind}/${id}`;

  /** An unreadable record moves to a key of its own, in the caller's transaction, before anything can replace it. */
  function readOrSetAside(store: IDBObjectStore, id: string, stored: unknown): T | undefined {
    if (stored === undefined) return undefined;
    const result = z.safeParse(envelope, stored);
    if (result.success) return (result.data as { value: T }).value;
    store.add({ kind, id, found: new Date().toISOString(), stored }, [SET_ASIDE, newRecordId()]);
    store.delete([kind, id]);
    return undefined;
  }

  const readOne = async (store: IDBObjectStore, id: string) =>
    readOrSetAside(store, id, await promisifyRequest(store.get([kind, id])));

  function write(id: string, value: T | undefined): Promise<boolean> {
    const change: Change = { key: [kind, id], value, save };
    async function save() {
      const saved = await transact('readwrite', async (store) => {
        await readOne(store, id);
        if (value === undefined) store.delete(change.key);
        else store.put({ version, value }, change.key);
        return true;
      });
      if (!saved) return false;
      if (unsaved.get(nameOf(id)) === change) unsaved.delete(nameOf(id));
      if (unsaved.size === 0) noteAllSaved();
      return true;
    }
    unsaved.set(nameOf(id), change);
    return save();
  }

  return {
    async get(id) {
      const change = unsaved.get(nameOf(id));
      if (change) return structuredClone(change.value) as T | undefined;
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
      for (const { key, value } of unsaved.values()) {
        if (key[0] !== kind) continue;
        if (value === undefined) records.delete(key[1]);
        else records.set(key[1], structuredClone(value) as T);
      }
      return records;
    },

    put: async (id, value) => write(id, structuredClone(z.parse(schema, value))),

    async remove(id) {
      if (await write(id, undefined)) await retryUnsaved();
    },
  };
}

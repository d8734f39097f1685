import { promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import {
  attachmentKey,
  keysUnder,
  newRecordId,
  noteAllSaved,
  readKind,
  transact,
  type Key,
} from './database';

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

interface Change {
  key: Key;
  /** Undefined for a removal. */
  value: unknown;
  attachments: readonly Uint8Array[];
  save(): Promise<boolean>;
}

/** Changes that have not reached the disk, by key. Reads see them first. */
const unsaved = new Map<string, Change>();

/** A removal may make room for what did not fit before, but the browser can be slow to give it back. */
const RETRY_AFTER_MS = [0, 1000, 3000, 10_000, 30_000, 60_000, 120_000];

async function retryUnsaved(): Promise<void> {
  for (const delay of RETRY_AFTER_MS) {
    if (unsaved.size === 0) return;
    await new Promise((resolve) => setTimeout(resolve, delay));
    for (const change of unsaved.values()) await change.save();
  }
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

  function write(
    id: string,
    value: T | undefined,
    attachments: readonly Uint8Array[] = [],
  ): Promise<boolean> {
    const change: Change = { key: [kind, id], value, attachments, save };
    async function save() {
      const saved = await transact('readwrite', async (store) => {
        const prefix = attachmentKey(change.key);
        // A record that has been set aside keeps its attachments.
        if ((await readOne(store, id)) !== undefined) store.delete(keysUnder(prefix));
        if (value === undefined) store.delete(change.key);
        else store.put({ version, value }, change.key);
        attachments.forEach((bytes, index) => store.add(bytes, [...prefix, index]));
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

    put: async (id, value, attachments) => write(id, structuredClone(z.parse(schema, value)), attachments),

    async attachment(id, index) {
      const change = unsaved.get(nameOf(id));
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

import { promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { readHeld, readRange, transact, writeHeld, type Held } from './database';
import { announce, onChange } from './hooks';
import { attachmentKey, keysUnder, newRecordId, SET_ASIDE, type Key } from './keys';
import { foundUnreadable } from './status';
import { allUnsaved, commit, unsavedAt, type Change } from './unsaved';

/** Raise it when the shape of any record changes, so that a tab with an older build leaves the new ones alone. */
const VERSION = 1;

export const isFromLaterVersion = (stored: unknown): boolean => Object(stored).version > VERSION;

/** A record that could not be read, or that a backup's took the place of, exactly as it was found. */
export interface SetAside {
  kind: string;
  id: string;
  /** When it was found, as an ISO date. */
  found: string;
  stored: unknown;
  reason: 'damaged' | 'later' | 'replaced';
}

/** The record and its attachments under a key of their own. */
export function setAside({ key: [kind, id], stored, attachments }: Held, reason: SetAside['reason']): Held {
  const entry: SetAside = { kind, id, found: new Date().toISOString(), stored, reason };
  return { key: [SET_ASIDE, newRecordId()], stored: entry, attachments };
}

/** Ways to build on the record that is on the disk, which another tab may have written. */
interface Building<T> {
  merge?(value: T, present: T): T;
  /** Whether it has this attachment already. */
  holds?(present: T, index: number): boolean;
}

/** Records of one kind, each under its own key. No method rejects because the browser will not store. */
export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  /** By id, in no useful order: those asked for, or else all. */
  all(ids?: readonly string[]): Promise<Map<string, T>>;
  /** Attachments are files that are written and removed with their record, and read only when asked for. */
  attachment(id: string, index: number): Promise<Uint8Array | undefined>;
  whole(id: string): Promise<{ value: T; attachments: readonly Uint8Array[] } | undefined>;
  /** Resolves to whether the record reached the disk. If not, it is kept in memory. */
  put(id: string, value: T, attachments?: readonly Uint8Array[]): Promise<boolean>;
  remove(id: string): Promise<boolean>;
  /** The same as changes, for `commit` to write several in one step. */
  putting(id: string, value: T, attachments?: readonly Uint8Array[], building?: Building<T>): Change;
  removing(id: string): Change;
  isUnsaved(id: string): boolean;
  /** Calls back with the ids that another tab or a backup has changed. Gives the way to stop. */
  watch(listener: (ids: string[]) => unknown): () => void;
}

/** `schema` checks and copies each record on writing as well as on reading, so it must not transform. */
export function openRecords<T>(kind: string, schema: z.ZodMiniType<T>): Records<T> {
  const envelope = z.object({ version: z.int().check(z.maximum(VERSION)), value: schema });
  const keyOf = (id: string): Key => [kind, id];
  const read = (stored: unknown) => (z.safeParse(envelope, stored).data as { value: T } | undefined)?.value;

  /** Gives the record that is there, or moves one that cannot be read out of the way. */
  async function makeWay(store: IDBObjectStore, key: Key): Promise<T | undefined> {
    const stored = await promisifyRequest(store.get(key));
    const value = read(stored);
    if (stored === undefined || value !== undefined) return value;
    foundUnreadable.set(true);
    writeHeld(store, setAside(await readHeld(store, key), isFromLaterVersion(stored) ? 'later' : 'damaged'));
    writeHeld(store, { key, stored: undefined, attachments: [] });
    return undefined;
  }

  function change(id: string, value?: T, attachments: readonly Uint8Array[] = [], building?: Building<T>) {
    const heldAs = (value?: T): Held => ({
      key: keyOf(id),
      stored: value === undefined ? undefined : { version: VERSION, value },
      attachments,
    });
    async function write(store: IDBObjectStore): Promise<void> {
      const present = await makeWay(store, keyOf(id));
      if (present === undefined) return writeHeld(store, heldAs(value));
      const merged = building?.merge?.(value!, present) ?? value;
      writeHeld(store, heldAs(merged), (index) => building?.holds?.(present, index) ?? false);
    }
    return { ...heldAs(value), write };
  }

  async function moveAside(key: Key): Promise<void> {
    await transact('readwrite', (store) => makeWay(store, key));
    await announce('change', [[SET_ASIDE, key[1]]]);
  }

  /** A later version's record stays where it is, since a tab with that version may be using it. */
  function readable(found: [Key, unknown][] = []): Map<string, T> {
    const values = new Map<string, T>();
    for (const [key, stored] of found) {
      const value = read(stored);
      if (value !== undefined) values.set(key[1], value);
      else if (isFromLaterVersion(stored)) foundUnreadable.set(true);
      else if (stored !== undefined) void moveAside(key);
    }
    return values;
  }

  const records: Records<T> = {
    get: async (id) => (await records.all([id])).get(id),

    async all(ids) {
      const found = await transact('readonly', (store) => {
        const get = async (key: Key): Promise<[Key, unknown]> => [
          key,
          await promisifyRequest(store.get(key)),
        ];
        return ids ? Promise.all(ids.map(keyOf).map(get)) : readRange(store, keysUnder([kind]));
      });
      const values = readable(found);
      for (const { key, stored } of ids?.flatMap((id) => unsavedAt(keyOf(id)) ?? []) ?? allUnsaved()) {
        if (key[0] !== kind) continue;
        const value = read(structuredClone(stored));
        if (value === undefined) values.delete(key[1]);
        else values.set(key[1], value);
      }
      return values;
    },

    async attachment(id, index) {
      const change = unsavedAt(keyOf(id));
      if (change) return change.attachments[index];
      return transact('readonly', (store) => promisifyRequest(store.get(attachmentKey(keyOf(id), index))));
    },

    async whole(id) {
      const held =
        unsavedAt(keyOf(id)) ?? (await transact('readonly', (store) => readHeld(store, keyOf(id))));
      const value = held && readable([[held.key, structuredClone(held.stored)]]).get(id);
      return value === undefined ? undefined : { value, attachments: held!.attachments };
    },

    put: async (id, value, attachments) => commit([records.putting(id, value, attachments)]),
    remove: (id) => commit([change(id)]),
    putting: (id, value, ...rest) => change(id, structuredClone(z.parse(schema, value)), ...rest),
    removing: (id) => change(id),
    isUnsaved: (id) => unsavedAt(keyOf(id)) !== undefined,

    watch: (listener) =>
      onChange((keys) => {
        const ids = keys.flatMap((key) => (key[0] === kind ? [key[1]] : []));
        return ids.length > 0 && listener(ids);
      }),
  };
  return records;
}

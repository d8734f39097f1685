import { promisifyRequest } from 'idb-keyval';
import { InputError } from '../../game/problem';
import { ATTACHMENT, attachmentKey, keysUnder, newRecordId, transact, type Key } from './database';
import { announce } from './hooks';
import { SET_ASIDE } from './records';
import type { SetAside } from './set-aside';
import { allUnsaved, commit, nameOf, unsavedAt, type Change } from './unsaved';

/* Records of every kind at once, as they are held and whether or not this build can read them. */

export interface Held {
  key: Key;
  /** Undefined where only the attachments are left, of a record that has been set aside. */
  stored: unknown;
  attachments: readonly Uint8Array[];
}

/** A way to read each thing that is on the disk or only in memory, by the name of its key. */
export async function listEverything(): Promise<Map<string, () => Promise<Held>>> {
  const keys = (await transact('readonly', (store) => promisifyRequest(store.getAllKeys()))) ?? [];
  const everything = new Map<string, () => Promise<Held>>();
  for (const parts of keys as string[][]) {
    const [kind, id] = parts[0] === ATTACHMENT ? parts.slice(1) : parts;
    everything.set(nameOf([kind, id]), () => readFromDisk([kind, id]));
  }
  for (const change of allUnsaved()) {
    if (change.stored === undefined) everything.delete(nameOf(change.key));
    else everything.set(nameOf(change.key), async () => change);
  }
  return everything;
}

async function readIn(store: IDBObjectStore, key: Key): Promise<Held> {
  const [stored, attachments] = await Promise.all([
    promisifyRequest(store.get(key)),
    promisifyRequest(store.getAll(keysUnder(attachmentKey(key)))),
  ]);
  return { key, stored, attachments };
}

async function readFromDisk(key: Key): Promise<Held> {
  const held = await transact('readonly', (store) => readIn(store, key));
  if (!held) throw new InputError('The browser could not read all that it has stored. Try again.');
  return held;
}

function displaced({ key: [kind, id], stored, attachments }: Held): SetAside {
  const files = attachments.map((bytes) => new Blob([bytes as BlobPart]));
  return { kind, id, found: new Date().toISOString(), stored, replaced: true, attachments: files };
}

function changeTo({ key, stored, attachments }: Held): Change {
  async function apply(store: IDBObjectStore): Promise<void> {
    const present = await readIn(store, key);
    if (present.stored !== undefined) store.add(displaced(present), [SET_ASIDE, newRecordId()]);
    store.delete(keysUnder(attachmentKey(key)));
    if (stored !== undefined) store.put(stored, key);
    attachments.forEach((bytes, index) => store.add(bytes, [...attachmentKey(key), index]));
  }
  return { key, stored, attachments, apply };
}

/** Writes in one step, and sets aside any record that is in the way. Resolves to whether they reached the disk. */
export async function putEverything(records: readonly Held[]): Promise<boolean> {
  const onlyInMemory = records
    .flatMap(({ key }) => unsavedAt(key) ?? [])
    .filter(({ stored }) => stored !== undefined)
    .map((held): Held => ({ key: [SET_ASIDE, newRecordId()], stored: displaced(held), attachments: [] }));
  const isSaved = await commit([...onlyInMemory, ...records].map(changeTo));
  await announce('restore');
  return isSaved;
}

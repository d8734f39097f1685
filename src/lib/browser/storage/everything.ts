import { InputError } from '../../game/problem';
import { readHeld, readRange, transact, writeHeld, type Held } from './database';
import { announce } from './hooks';
import { ATTACHMENT, nameOf, type Key } from './keys';
import { setAside } from './records';
import { askToPersist } from './status';
import { allUnsaved, commit, unsavedAt, type Change } from './unsaved';

/* Records of every kind at once, as they are held and whether or not this build can read them. */

export type Listed = Omit<Held, 'attachments'>;

/** All that is on the disk or only in memory, by the name of its key. */
export async function listEverything(): Promise<Map<string, Listed>> {
  const found = await transact('readonly', (store) => {
    const aroundAttachments = [IDBKeyRange.bound([], [ATTACHMENT]), IDBKeyRange.lowerBound([ATTACHMENT, []])];
    return Promise.all(aroundAttachments.map((range) => readRange(store, range)));
  });
  const everything = new Map<string, Listed>();
  for (const [key, stored] of found?.flat() ?? []) everything.set(nameOf(key), { key, stored });
  for (const { key, stored } of allUnsaved()) {
    if (stored === undefined) everything.delete(nameOf(key));
    else everything.set(nameOf(key), { key, stored });
  }
  return everything;
}

/** With its attachments. Nothing is `stored` if it has gone since it was listed. */
export async function readWhole(key: Key): Promise<Held> {
  const held = unsavedAt(key) ?? (await transact('readonly', (store) => readHeld(store, key)));
  if (!held) throw new InputError('The browser could not read all that it has stored. Try again.');
  return held;
}

function changeTo(held: Held): Change {
  async function write(store: IDBObjectStore): Promise<void> {
    const present = await readHeld(store, held.key);
    if (present.stored !== undefined) writeHeld(store, setAside(present, 'replaced'));
    writeHeld(store, held);
  }
  return { ...held, write };
}

/** Writes in one step, and sets aside any record that is in the way. Resolves to whether they reached the disk. */
export async function putEverything(records: readonly Held[]): Promise<boolean> {
  askToPersist();
  const onlyInMemory = records
    .flatMap(({ key }) => unsavedAt(key) ?? [])
    .filter(({ stored }) => stored !== undefined)
    .map((held) => setAside(held, 'replaced'));
  const changes = [...onlyInMemory, ...records.map(changeTo)];
  const isSaved = await commit(changes);
  await announce(
    'change',
    changes.map(({ key }) => key),
  );
  await announce('restore');
  return isSaved;
}

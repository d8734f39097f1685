import { writable } from 'svelte/store';
import { transact, writeHeld, type Held } from './database';
import { tellOtherTabs } from './hooks';
import { nameOf, type Key } from './keys';
import { refusal } from './status';

/** A record on its way to the disk, or with nothing `stored`, its removal. */
export interface Change extends Held {
  /** For one that first looks at what is there. It runs in the caller's transaction. */
  write?(store: IDBObjectStore): Promise<void>;
  onSaved?(): void;
}

/** Changes that reach the disk together or not at all. */
export interface Batch {
  /** `held` waits for the user's word. */
  state: 'writing' | 'refused' | 'held';
  changes: Set<Change>;
}

/** By key. Reads see these first. */
const unsaved = new Map<string, { change: Change; batch: Batch }>();

const stalled = new Set<Batch>();

/** The batches that are in memory only: refused or held. */
export const stalledBatches = writable<readonly Batch[]>([]);

export const unsavedAt = (key: Key): Change | undefined => unsaved.get(nameOf(key))?.change;

export const allUnsaved = (): Change[] => Array.from(unsaved.values(), ({ change }) => change);

/** Each change takes the place of an earlier one to its record. */
function enlist(changes: readonly Change[], state: Batch['state']): Batch {
  const batch = { state, changes: new Set(changes) };
  for (const change of changes) {
    const earlier = unsaved.get(nameOf(change.key));
    if (earlier && earlier.batch !== batch) earlier.batch.changes.delete(earlier.change);
    unsaved.set(nameOf(change.key), { change, batch });
  }
  return batch;
}

function report(): void {
  for (const batch of stalled) if (batch.changes.size === 0) stalled.delete(batch);
  stalledBatches.set([...stalled]);
}

/** Writes all or none, and resolves to which. What is not written is kept in memory. */
export const commit = (changes: readonly Change[]): Promise<boolean> => write(enlist(changes, 'writing'));

export async function write(batch: Batch): Promise<boolean> {
  const changes = [...batch.changes];
  const isSaved = await transact('readwrite', async (store) => {
    await Promise.all(
      changes.map((change) => (change.write ? change.write(store) : writeHeld(store, change))),
    );
    // Left to itself, a transaction waits to hear from the page, which may be closing.
    store.transaction.commit();
    return true;
  });
  if (isSaved) {
    for (const { key } of batch.changes) unsaved.delete(nameOf(key));
    batch.changes.clear();
    for (const change of changes) change.onSaved?.();
    tellOtherTabs(changes.map(({ key }) => key));
  } else {
    batch.state = 'refused';
    stalled.add(batch);
  }
  report();
  if (isSaved && ![...stalled].some(({ state }) => state === 'refused')) refusal.set(null);
  return isSaved === true;
}

/** Keeps changes in memory without writing them, unless newer ones are on their way. */
export function hold(changes: readonly Change[]): void {
  stalled.add(
    enlist(
      changes.filter(({ key }) => !unsavedAt(key)),
      'held',
    ),
  );
  report();
}

import type { Key } from './keys';

type Listener = (keys: readonly Key[]) => unknown;

const listeners = {
  backup: new Set<Listener>(),
  restore: new Set<Listener>(),
  cleared: new Set<Listener>(),
  change: new Set<Listener>(),
};

type Event = keyof typeof listeners;

/** Each gives the way to stop listening. */
const on = (event: Event) => (listener: Listener) => {
  listeners[event].add(listener);
  return (): void => void listeners[event].delete(listener);
};

/** For whatever stores its work only now and then: calls back before a backup is made. */
export const onBackup = on('backup');

/** Calls back after a backup has been restored in this tab. */
export const onRestore = on('restore');

/** Calls back when the site's data has been cleared, for whatever still has records in memory to `hold` them. */
export const onCleared = on('cleared');

/** Calls back with the records that another tab or a backup has changed. */
export const onChange = on('change');

/** One at a time, oldest first, since what is made later may depend on what was made before. */
export async function announce(event: Event, keys: readonly Key[] = []): Promise<void> {
  for (const listener of listeners[event]) await listener(keys);
}

const otherTabs = globalThis.document && new BroadcastChannel('framelab-records');
otherTabs?.addEventListener('message', ({ data }) => announce('change', data));

export const tellOtherTabs = (keys: readonly Key[]): void => otherTabs?.postMessage(keys);

type Listener = () => unknown;

const listeners = { backup: new Set<Listener>(), restore: new Set<Listener>() };

/** For whatever stores its work only now and then: calls back before a backup is made. */
export const onBackup = (listener: Listener): void => void listeners.backup.add(listener);

/** For whatever keeps records in memory: calls back after a backup has brought some in. */
export const onRestore = (listener: Listener): void => void listeners.restore.add(listener);

/** One at a time, oldest first, since what is made later may depend on what was made before. */
export async function announce(event: keyof typeof listeners): Promise<void> {
  for (const listener of listeners[event]) await listener();
}

import { derived, writable, type Readable } from 'svelte/store';

/** Why the browser last refused, until all that it refused has been written. */
export const refusal = writable<'denied' | 'full' | null>(null);

/** From when the site's data is cleared under this tab until the user has answered. */
export const wasCleared = writable(false);

/** Unless it is `saving`, some work lives in memory only and ends with the tab. */
export const storageStatus: Readable<'saving' | 'denied' | 'full' | 'cleared'> = derived(
  [refusal, wasCleared],
  ([refused, isCleared]) => refused ?? (isCleared ? 'cleared' : 'saving'),
);

/** Whether this tab has met a record that it cannot read, and has yet to say so. */
export const foundUnreadable = writable(false);

let persisting: Promise<boolean> | undefined;

/** Asks, once a visit, that the browser keep the site's data when its disk runs low. Firefox asks the user. */
export function askToPersist(): void {
  persisting ??= globalThis.navigator?.storage?.persist().catch(() => false);
}

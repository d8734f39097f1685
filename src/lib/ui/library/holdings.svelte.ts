import { listEverything } from '$lib/browser/storage/everything';
import { onChange, onCleared } from '$lib/browser/storage/hooks';
import { estimateStorage } from '$lib/browser/storage/retry';
import { outOfUse, type OutOfUse } from '$lib/browser/storage/set-aside';
import { stalledBatches } from '$lib/browser/storage/unsaved';
import { describeRecords } from './kinds';

/** Many changes in a row, such as another tab's play, lead to one look. */
const SETTLE_MS = 300;

/** What this browser keeps for the lab, for as long as the component that makes it is shown. */
export class Holdings {
  /** In words; empty for nothing. */
  contents = $state<string>();
  outOfUse = $state.raw<OutOfUse[]>([]);
  /** Undefined where the browser does not say. */
  space = $state.raw<StorageEstimate>();
  isPersistent = $state<boolean>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    $effect(() => {
      const soon = () => this.#lookSoon();
      // The batches are reported after each of this tab's writes, and on subscribing.
      const stops = [onChange(soon), onCleared(soon), stalledBatches.subscribe(soon)];
      void this.#look();
      return () => {
        for (const stop of stops) stop();
        clearTimeout(this.#timer);
      };
    });
  }

  /** Resolves to whether the browser agreed. */
  async persist(): Promise<boolean> {
    return (this.isPersistent = await navigator.storage.persist().catch(() => false));
  }

  #lookSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      // Nobody is looking at a hidden tab, and the visible one may be in play.
      if (document.hidden) this.#lookSoon();
      else void this.#look();
    }, SETTLE_MS);
  }

  async #look(): Promise<void> {
    const everything = [...(await listEverything()).values()];
    this.contents = describeRecords(everything);
    this.outOfUse = outOfUse(everything);
    this.space = await estimateStorage();
    this.isPersistent = await navigator.storage?.persisted().catch(() => undefined);
  }
}

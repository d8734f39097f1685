import { SvelteMap } from 'svelte/reactivity';
import type * as z from 'zod/mini';
import { onCleared } from './hooks';
import { openRecords, type Records } from './records';
import { commit, hold, type Change } from './unsaved';

/** Records of one kind, all in memory and reactive. Each change is written at once, and other tabs follow it. */
export class Watched<Value> {
  readonly #values = new SvelteMap<string, Value>();
  readonly #records: Records<Value>;
  readonly #onLoad?: () => void;

  constructor(kind: string, schema: z.ZodMiniType<Value>, onLoad?: () => void) {
    this.#records = openRecords(kind, schema);
    this.#onLoad = onLoad;
    this.#records.watch((ids) => this.load(ids));
    onCleared(() => hold(this.#putting([...this.#values])));
  }

  get values(): ReadonlyMap<string, Value> {
    return this.#values;
  }

  async load(ids?: readonly string[]): Promise<void> {
    const found = await this.#records.all(ids);
    for (const id of ids ?? []) if (!found.has(id)) this.#values.delete(id);
    for (const [id, value] of found) this.#values.set(id, value);
    this.#onLoad?.();
  }

  async put(entries: readonly [id: string, value: Value][]): Promise<void> {
    for (const [id, value] of entries) this.#values.set(id, value);
    await commit(this.#putting(entries));
  }

  /** Gives the way to put them back. */
  remove(fits: (value: Value) => boolean): () => void {
    const removed = [...this.#values].filter(([, value]) => fits(value));
    for (const [id] of removed) this.#values.delete(id);
    void commit(removed.map(([id]) => this.#records.removing(id)));
    return () => void this.put(removed);
  }

  #putting(entries: readonly [string, Value][]): Change[] {
    return entries.map(([id, value]) => this.#records.putting(id, value));
  }
}

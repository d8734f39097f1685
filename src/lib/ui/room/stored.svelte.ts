import { onRestore, openRecords, type Records } from '$lib/browser/storage';
import { SvelteMap } from 'svelte/reactivity';
import type * as z from 'zod/mini';

/** Records of one kind, read once and then watched in memory. Each change is written at once. */
export class Stored<Value> {
  readonly #values = new SvelteMap<string, Value>();
  readonly #records: Records<Value>;

  constructor(kind: string, schema: z.ZodMiniType<Value>) {
    this.#records = openRecords(kind, 1, schema);
    onRestore(() => this.load());
  }

  async load(): Promise<void> {
    for (const [id, value] of await this.#records.all()) this.#values.set(id, value);
  }

  get(id: string): Value | undefined {
    return this.#values.get(id);
  }

  set(id: string, value: Value): void {
    this.#values.set(id, value);
    void this.#records.put(id, value);
  }
}

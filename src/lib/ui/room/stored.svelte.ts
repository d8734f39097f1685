import {
  commit,
  hold,
  onCleared,
  onRestore,
  openRecords,
  type Change,
  type Records,
} from '$lib/browser/storage';
import { merged } from '$lib/browser/storage/merge';
import { SvelteMap } from 'svelte/reactivity';
import type * as z from 'zod/mini';

/**
 * Settings of one kind, read once and then watched in memory. Each tab plays on with its own, and writes only the
 * fields that it has changed, so two tabs do not undo each other's choices.
 */
export class Stored<Value> {
  readonly #values = new SvelteMap<string, Value>();
  /** Each value as this tab last read or wrote it. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #bases = new Map<string, Value>();
  readonly #records: Records<Value>;
  readonly #initial: Value | undefined;

  /** `initial` is what the caller uses until there is a value. */
  constructor(kind: string, schema: z.ZodMiniType<Value>, initial?: Value) {
    this.#records = openRecords(kind, schema);
    this.#initial = initial;
    onRestore(() => this.load());
    onCleared(() => hold(Array.from(this.#values, ([id, value]) => this.#putting(id, value))));
  }

  async load(): Promise<void> {
    for (const [id, value] of await this.#records.all()) {
      this.#values.set(id, value);
      if (!this.#records.isUnsaved(id)) this.assume(id, value);
    }
  }

  get(id: string): Value | undefined {
    return this.#values.get(id);
  }

  set(id: string, value: Value): void {
    this.#values.set(id, value);
    void commit([this.#putting(id, value)]);
  }

  /** Says what this tab starts from, where that is not what it read. */
  assume(id: string, value: Value): void {
    this.#bases.set(id, value);
  }

  #putting(id: string, value: Value): Change {
    const merge = (mine: Value, theirs: Value) => merged(this.#bases.get(id) ?? this.#initial, mine, theirs);
    return { ...this.#records.putting(id, value, [], { merge }), onSaved: () => this.assume(id, value) };
  }
}

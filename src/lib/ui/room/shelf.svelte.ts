import { askToPersist, newRecordId, Watched } from '$lib/browser/storage';
import * as z from 'zod/mini';
import { offerUndo } from '../common/toasts.svelte';

export const LONGEST_NAME = 200;

interface Shelved<Item> {
  item: Item;
  /** Sorts the list. */
  added: number;
}

/** A stored list of named things, oldest first. Each has its own record, so two tabs do not erase each other's. */
export class Shelf<Item extends { id: string; name: string }> {
  readonly #records: Watched<Shelved<Item>>;
  readonly #sorted: Shelved<Item>[];
  readonly items: readonly Item[];

  constructor(kind: string, schema: z.ZodMiniType<Item>) {
    const shelved = z.object({ item: schema, added: z.number() }) as z.ZodMiniType<Shelved<Item>>;
    this.#records = new Watched(kind, shelved);
    this.#sorted = $derived([...this.#records.values.values()].sort((a, b) => a.added - b.added));
    this.items = $derived(this.#sorted.map(({ item }) => item));
  }

  load(): Promise<void> {
    return this.#records.load();
  }

  /** Gives each a new id. All are stored, or none. */
  add(...fresh: Omit<Item, 'id'>[]): Item[] {
    askToPersist();
    const first = Math.max(Date.now(), (this.#sorted.at(-1)?.added ?? 0) + 1);
    const items = fresh.map(
      (each) => ({ ...each, name: each.name.slice(0, LONGEST_NAME), id: newRecordId() }) as Item,
    );
    void this.#records.put(items.map((item, index) => [item.id, { item, added: first + index }]));
    return items;
  }

  /** Replaces the item that has this one's id, or brings it back if another tab has deleted it meanwhile. */
  update(item: Item): void {
    const added = this.#records.values.get(item.id)?.added ?? Date.now();
    void this.#records.put([[item.id, { item, added }]]);
  }

  /** A message offers to put them back. */
  remove(...items: Item[]): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it does not change
    const ids = new Set(items.map(({ id }) => id));
    const putBack = this.#records.remove(({ item }) => ids.has(item.id));
    offerUndo(items.length === 1 ? `Deleted “${items[0].name}”.` : `Deleted all ${items.length}.`, putBack);
  }

  /** The first of `Slot 1`, `Slot 2`… past the count that is not taken. */
  freeName(stem: string, among: readonly Item[] = this.items): string {
    let number = among.length + 1;
    while (among.some(({ name }) => name === `${stem} ${number}`)) number++;
    return `${stem} ${number}`;
  }
}

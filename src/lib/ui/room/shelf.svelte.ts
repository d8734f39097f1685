import { newRecordId, onRestore, openRecords, type Records } from '$lib/browser/storage';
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
  #shelved = $state.raw<readonly Shelved<Item>[]>([]);
  readonly #records: Records<Shelved<Item>>;

  readonly items: readonly Item[] = $derived(this.#shelved.map(({ item }) => item));

  constructor(kind: string, schema: z.ZodMiniType<Item>) {
    this.#records = openRecords(
      kind,
      1,
      z.object({ item: schema, added: z.number() }) as z.ZodMiniType<Shelved<Item>>,
    );
    onRestore(() => this.load());
  }

  async load(): Promise<void> {
    this.#show([...(await this.#records.all()).values()]);
  }

  /** Gives each a new id. */
  add(...fresh: Omit<Item, 'id'>[]): Item[] {
    const first = Math.max(Date.now(), (this.#shelved.at(-1)?.added ?? 0) + 1);
    const shelved = fresh.map((each, index) => ({
      item: { ...each, name: each.name.slice(0, LONGEST_NAME), id: newRecordId() } as Item,
      added: first + index,
    }));
    this.#put(shelved);
    return shelved.map(({ item }) => item);
  }

  /** Replaces the item that has this one's id. */
  update(item: Item): void {
    const shelved = this.#find(item);
    if (shelved) this.#put([{ ...shelved, item }]);
  }

  /** Returns the way to put it back, which a message also offers. */
  remove(item: Item): (() => void) | undefined {
    const shelved = this.#find(item);
    if (!shelved) return;
    this.#shelved = this.#shelved.filter((other) => other !== shelved);
    void this.#records.remove(item.id);
    const putBack = (): void => this.#put([shelved]);
    offerUndo(`Deleted “${item.name}”.`, putBack);
    return putBack;
  }

  /** The first of `Slot 1`, `Slot 2`… past the count that is not taken. */
  freeName(stem: string, among: readonly Item[] = this.items): string {
    let number = among.length + 1;
    while (among.some(({ name }) => name === `${stem} ${number}`)) number++;
    return `${stem} ${number}`;
  }

  #find({ id }: Item): Shelved<Item> | undefined {
    return this.#shelved.find(({ item }) => item.id === id);
  }

  #put(changed: Shelved<Item>[]): void {
    const others = this.#shelved.filter(({ item }) => !changed.some((each) => each.item.id === item.id));
    this.#show([...others, ...changed]);
    for (const each of changed) void this.#records.put(each.item.id, each);
  }

  #show(shelved: Shelved<Item>[]): void {
    this.#shelved = shelved.sort((a, b) => a.added - b.added);
  }
}

import { watch, type FSWatcher } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { describeProblem, InputError } from '../lib/game/problem';
import type { Catalog } from '../lib/library/catalog';
import { LiveCatalog } from '../lib/library/live';
import { confinedTree, rootedIn } from './disk';
import { tell } from './output';

/** One save is several events: a file is emptied and filled, or written elsewhere and renamed. */
const SETTLE_MS = 20;
/** Network drives and some containers send no events, and a folder that was removed sends none on coming back. */
const LOOK_EVERY_MS = 2000;
const RECONNECT_MS = 1000;

const closeAll = (watchers: FSWatcher[]): void => watchers.forEach((watcher) => watcher.close());

/**
 * A folder of characters, laid over the built catalog and watched while a page listens. Only what its characters use
 * can be read through it.
 */
export class ServedFolder {
  readonly #root: string;
  readonly #readBuilt: () => Promise<Catalog>;
  readonly #live = new LiveCatalog();
  /** Each page, with the catalog that it was sent last. */
  readonly #pages = new Map<ServerResponse, string>();
  #watchers: FSWatcher[] = [];
  #timer?: NodeJS.Timeout;
  #turn: Promise<unknown> = Promise.resolve();
  #told = new Set<string>();

  constructor(root: string, readBuilt: () => Promise<Catalog>) {
    this.#root = root;
    this.#readBuilt = readBuilt;
  }

  /** Rejects with `InputError` if the folder cannot be listed. Later on, that is only one more problem to show. */
  async open(): Promise<void> {
    await this.#live.update(confinedTree(this.#root));
    await this.index();
  }

  /** The catalog's index, as the folder now is. Pages that listen get it too. */
  index(): Promise<string> {
    const reading = this.#turn.then(() => this.#refresh());
    this.#turn = reading.catch(() => undefined);
    return reading;
  }

  /** A file by its path in the site; undefined if it is not this folder's. */
  read(path: string): Promise<Uint8Array> | undefined {
    return this.#live.read(path);
  }

  /** Answers with server-sent events: the index at once, and again whenever it changes. */
  listen(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(`retry: ${RECONNECT_MS}\n\n`);
    this.#pages.set(response, '');
    response.on('close', () => {
      this.#pages.delete(response);
      if (this.#pages.size === 0) closeAll(this.#watchers);
    });
    this.#lookIn(0);
  }

  #lookIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (this.#pages.size === 0) return;
    const look = () => this.index().catch((error: Error) => tell(`error: ${error.message}`));
    this.#timer = setTimeout(look, milliseconds).unref();
  }

  async #refresh(): Promise<string> {
    this.#lookIn(LOOK_EVERY_MS);
    const earlier = this.#watchers;
    this.#watchers = [];
    let trouble: string | undefined;
    try {
      await this.#live.update(confinedTree(this.#root, (folder) => this.#watch(folder)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      trouble = error.message.replace(`${this.#root}: `, '');
    } finally {
      closeAll(earlier);
    }

    const catalog = this.#live.layOver(await this.#readBuilt());
    const { errors } = catalog.live!;
    if (trouble) errors.unshift({ severity: 'error', file: '.', message: trouble });
    const lines = new Set(errors.map((error) => describeProblem(rootedIn(this.#root, error))));
    for (const line of lines) if (!this.#told.has(line)) tell(`error: ${line}`);
    this.#told = lines;

    const index = JSON.stringify(catalog);
    for (const [page, sent] of this.#pages) {
      if (sent !== index) page.write(`data: ${index}\n\n`);
      this.#pages.set(page, index);
    }
    return index;
  }

  /** Folders are watched, not files, since a file that is saved by renaming is another file each time. */
  #watch(folder: string): void {
    if (this.#pages.size === 0) return;
    const onEvent = () => this.#lookIn(SETTLE_MS);
    try {
      this.#watchers.push(watch(folder, { persistent: false }, onEvent).on('error', onEvent));
    } catch {
      // The system has no watch left, or the folder has just gone. The regular look still finds changes.
    }
  }
}

import type { ServerResponse } from 'node:http';
import { ServedFolder } from '../cli/served-folder';
import { EVENTS_PATH, INDEX_PATH, type Catalog } from '../lib/library/catalog';
import { bundleCharacters, type Bundle } from './catalog';

/** The dev server's catalog: the characters as they were when a page last loaded, with later edits laid over them. */
export class DevCatalog {
  readonly #folder: string;
  readonly #warn: (message: string) => void;
  readonly #served: ServedFolder;
  #bundle?: Promise<Bundle>;
  #isOutdated = false;

  constructor(folder: string, warn: (message: string) => void) {
    this.#folder = folder;
    this.#warn = warn;
    this.#served = new ServedFolder(folder, () => this.#readBuilt());
  }

  /** Has the next page load bundle the folder again. */
  outdate(): void {
    this.#isOutdated = true;
  }

  /** Tells whether the path is one of the catalog's. */
  async answer(path: string, response: ServerResponse): Promise<boolean> {
    if (path === EVENTS_PATH) {
      this.#served.listen(response);
      return true;
    }
    if (path === INDEX_PATH && this.#isOutdated) [this.#bundle, this.#isOutdated] = [undefined, false];
    const own = path === INDEX_PATH ? this.#served.index() : this.#served.read(path);
    const body = await (own ?? (await this.#bundled()).files.get(path)?.());
    if (body) response.end(body);
    return body !== undefined;
  }

  #bundled(): Promise<Bundle> {
    return (this.#bundle ??= bundleCharacters(this.#folder, null).then((bundle) => {
      bundle.messages.forEach(this.#warn);
      return bundle;
    }));
  }

  async #readBuilt(): Promise<Catalog> {
    const index = await (await this.#bundled()).files.get(INDEX_PATH)!();
    return JSON.parse(new TextDecoder().decode(index));
  }
}

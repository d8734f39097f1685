import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describeProblem, isError } from '../lib/game/problem';
import { layOver, type SiteFiles } from '../lib/library/site';
import { rootedIn } from './characters';
import { confinedTree } from './disk';
import { tell } from './output';

/** A folder of characters, laid over the built catalog. Only what its characters use can be read through it. */
export class ServedFolder {
  readonly #root: string;
  readonly #readBuilt: () => Promise<string>;
  #stamp = '';
  #files: Promise<SiteFiles> = Promise.resolve(new Map());

  /** `readBuilt` gives the built catalog's index. */
  constructor(root: string, readBuilt: () => Promise<string>) {
    this.#root = root;
    this.#readBuilt = readBuilt;
  }

  /**
   * Reads the folder again if anything in it has changed. Looking when the page asks, and not watching, cannot miss
   * a change on any file system.
   */
  async refresh(): Promise<void> {
    const built = await this.#readBuilt();
    const tree = confinedTree(this.#root);
    const changed = (path: string) => statSync(join(this.#root, path), { throwIfNoEntry: false })?.ctimeMs;
    const stamp = JSON.stringify([built, tree.paths.map((path) => [path, tree.size(path), changed(path)])]);
    if (stamp !== this.#stamp) {
      this.#stamp = stamp;
      this.#files = layOver(JSON.parse(built), tree).then(({ files, problems }) => {
        for (const error of problems.filter(isError))
          tell(`error: ${describeProblem(rootedIn(this.#root, error))}`);
        return files;
      });
    }
    await this.#files;
  }

  /** A file by its path in the site; undefined if it is not this folder's. */
  async read(path: string): Promise<Uint8Array | undefined> {
    const files = await this.#files.catch(() => undefined);
    return files?.get(path)?.();
  }
}

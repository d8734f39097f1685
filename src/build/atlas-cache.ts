import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { AtlasPage } from '../lib/library/atlas';
import { digest } from '../lib/library/publish';

/** The packer's own source is part of each key, so that a change to it packs afresh. */
const PACKER = Object.values(
  import.meta.glob<string>(['./canvases.ts', '../lib/library/{atlas,looks,pixels}.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** Packed atlases on disk, by what went into them. */
export class AtlasCache {
  readonly #folder: string;
  readonly #used = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true });
  }

  async get(inputs: unknown, pack: () => Promise<AtlasPage[]>): Promise<AtlasPage[]> {
    const name = await digest(JSON.stringify([process.versions.v8, PACKER, inputs]));
    const file = join(this.#folder, name);
    this.#used.add(name);
    if (existsSync(file)) return deserialize(readFileSync(file));
    const pages = await pack();
    // A build that is interrupted must not leave half a file under the real name.
    writeFileSync(`${file}.part`, serialize(pages));
    renameSync(`${file}.part`, file);
    return pages;
  }

  dropUnused(): void {
    for (const name of readdirSync(this.#folder)) if (!this.#used.has(name)) rmSync(join(this.#folder, name));
  }
}

import { InputError } from '../../game/problem';
import { folderOf, nameOf } from '../../library/tree';
import type { Files } from '../../workshop/edit/files';
import { planSave, type SavePlan } from '../../workshop/edit/save-plan';

declare global {
  interface Window {
    showDirectoryPicker?(options: { id: string; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
  }
}

const isNamed = (error: unknown, name: string): boolean =>
  error instanceof DOMException && error.name === name;

/** A folder on the user's disk. */
export class Folder {
  static get isOffered(): boolean {
    return window.showDirectoryPicker !== undefined;
  }

  /** Null if the user thinks better of it. */
  static async pick(): Promise<Folder | null> {
    try {
      return new Folder(await window.showDirectoryPicker!({ id: 'workshop', mode: 'readwrite' }));
    } catch (error) {
      if (isNamed(error, 'AbortError')) return null;
      throw new InputError('The browser did not allow a folder to be picked. Export a zip instead.');
    }
  }

  readonly #root: FileSystemDirectoryHandle;

  private constructor(root: FileSystemDirectoryHandle) {
    this.#root = root;
  }

  get name(): string {
    return this.#root.name;
  }

  plan(files: Files, earlier: readonly Files[]): Promise<SavePlan> {
    return planSave(files, earlier, async (path) => {
      try {
        const handle = await (await this.#folderOf(path, false)).getFileHandle(nameOf(path));
        return new Uint8Array(await (await handle.getFile()).arrayBuffer());
      } catch (error) {
        if (isNamed(error, 'NotFoundError')) return undefined;
        throw new InputError(`${path} cannot be read, so nothing was saved: ${(error as Error).message}`);
      }
    });
  }

  async carryOut({ writes }: SavePlan): Promise<void> {
    for (const [path, content] of writes) {
      await this.#write(path, content).catch((error: Error) => {
        throw new InputError(`The save stopped at ${path}: ${error.message}`);
      });
    }
  }

  async #write(path: string, content: Uint8Array | null): Promise<void> {
    const folder = await this.#folderOf(path, true);
    if (!content) return folder.removeEntry(nameOf(path));
    const stream = await (await folder.getFileHandle(nameOf(path), { create: true })).createWritable();
    await stream.write(content as BufferSource);
    await stream.close();
  }

  async #folderOf(path: string, create: boolean): Promise<FileSystemDirectoryHandle> {
    let folder = this.#root;
    for (const name of folderOf(path).split('/').filter(Boolean)) {
      folder = await folder.getDirectoryHandle(name, { create });
    }
    return folder;
  }
}

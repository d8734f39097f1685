import type { Draft } from '$lib/browser/drafts';
import { Folder } from '$lib/browser/drafts/folder';
import { isError } from '$lib/game/problem';
import type { Files } from '$lib/workshop/edit/files';
import { folderNameFor } from '$lib/workshop/edit/names';
import type { SavePlan } from '$lib/workshop/edit/save-plan';
import { zipOf } from '$lib/workshop/edit/zip';
import { download } from '../common/files';
import { notify, toasts } from '../common/toasts.svelte';
import { count } from '../library/wording';

interface Save {
  folder: Folder;
  files: Files;
  plan: SavePlan;
}

/** Takes a draft's files out of the browser. */
export class Saver {
  /** A save that would replace someone's other work, waiting for a yes. */
  doubt = $state.raw<Save | null>(null);

  readonly #draft: Draft;
  readonly #saved: Files[] = [];

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  async toZip(): Promise<void> {
    const name = folderNameFor(this.#draft.id);
    download(`${name}.zip`, zipOf(this.#draft.files, name) as BlobPart, 'application/zip');
    await this.#warnOfErrors();
  }

  async toFolder(): Promise<void> {
    const folder = await Folder.pick();
    if (!folder) return;
    const { files, source } = this.#draft;
    const save = { folder, files, plan: await folder.plan(files, [source, ...this.#saved]) };
    if (save.plan.foreign.length > 0) this.doubt = save;
    else await this.#carryOut(save);
  }

  async insist(): Promise<void> {
    const save = this.doubt!;
    this.doubt = null;
    await this.#carryOut(save);
  }

  async #carryOut({ folder, files, plan }: Save): Promise<void> {
    this.#saved.push(files);
    await folder.carryOut(plan);
    const { length } = plan.writes;
    notify(
      length > 0 ? `Saved ${count(length, 'file')} to “${folder.name}”.` : `“${folder.name}” is up to date.`,
    );
    await this.#warnOfErrors();
  }

  /** Files are saved as they are, so that no work is held back. */
  async #warnOfErrors(): Promise<void> {
    await this.#draft.settled();
    if (!this.#draft.problems.some(isError)) return;
    toasts.show({
      message: 'The saved files have an error, and will not import until it is fixed.',
      isError: true,
    });
  }
}

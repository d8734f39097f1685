import { readingFile } from '$lib/browser/replays/files';
import type { RestorePlan } from '$lib/browser/storage/backup';
import { ARCHIVES } from '$lib/replay/archive';
import { notify, reportingErrors } from '../common/toasts.svelte';
import { saveFile } from '../share/downloads';
import { today } from './wording';

const loadBackup = () => import('$lib/browser/storage/backup');

/** Exporting and restoring everything, one at a time. */
class BackingUp {
  /** What is under way, in words. */
  doing = $state<string | null>(null);
  /** A backup that has been checked, and waits for the user's word. */
  pending = $state.raw<{ name: string; plan: RestorePlan } | null>(null);
  /** Counts the restores, for what must be read again after one. */
  restores = $state(0);

  save(): Promise<void> {
    return this.#run('Packing…', async () => {
      const { makeBackup } = await loadBackup();
      const file = await makeBackup();
      notify(saveFile(`framelab-${today()}${ARCHIVES.backup.extension}`, file));
    });
  }

  check(file: File): Promise<void> {
    return this.#run(`Checking ${file.name}…`, async () => {
      const { planRestore } = await loadBackup();
      this.pending = { name: file.name, plan: await readingFile(file, planRestore) };
    });
  }

  restore(plan: RestorePlan, withRivals: boolean): Promise<void> {
    return this.#run('Restoring…', async () => {
      const isSaved = await (await loadBackup()).restore(plan, withRivals);
      this.restores++;
      notify(isSaved ? 'Restored.' : 'Restored until you close the tab, since this browser cannot save it.');
    });
  }

  async #run(doing: string, work: () => Promise<void>): Promise<void> {
    if (this.doing) return notify('Wait for the backup that is under way.');
    this.doing = doing;
    await reportingErrors(work).finally(() => (this.doing = null));
  }
}

export const backingUp = new BackingUp();

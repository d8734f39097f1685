import { readingFile } from '$lib/browser/replays/files';
import type { RestorePlan } from '$lib/browser/storage/backup';
import { stalledBatches, type Batch } from '$lib/browser/storage/unsaved';
import { ARCHIVES } from '$lib/replay/archive';
import { get } from 'svelte/store';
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
  /** What was in memory only when the last export was made. */
  exported: readonly Batch[] = [];

  save(): Promise<void> {
    return this.#run('Packing…', async () => {
      let number = 0;
      for await (const file of (await loadBackup()).makeBackups()) {
        const part = ++number > 1 ? `-part-${number}` : '';
        notify(saveFile(`framelab-${today()}${part}${ARCHIVES.backup.extension}`, file));
      }
      this.exported = get(stalledBatches);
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
      notify(isSaved ? 'Restored.' : 'Restored in this tab, but not saved.');
    });
  }

  async #run(doing: string, work: () => Promise<void>): Promise<void> {
    if (this.doing) return notify('Wait for the backup that is under way.');
    this.doing = doing;
    await reportingErrors(work).finally(() => (this.doing = null));
  }
}

export const backingUp = new BackingUp();

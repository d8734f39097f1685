import { proxy, wrap } from 'comlink';
import type { Problem } from '../../game/problem';
import type { Upload } from '../../library/upload';
import type { Importer, Outcome, Progress } from './import-worker';
import type { Pack, StoredPack } from './packs';
import { roster } from './roster.svelte';

export type ImportState =
  | { kind: 'idle' }
  | ({ kind: 'reading' | 'saving' } & Progress)
  | { kind: 'choosing'; pack: Pack; files: Uint8Array[]; earlier: StoredPack }
  | { kind: 'done'; pack: string }
  | { kind: 'failed'; problems: Problem[] };

function startWorker(): { worker: Worker; failure: Promise<Error> } {
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<Error>((resolve) => {
    worker.onerror = () => resolve(new Error('the importer did not start; reload the page and try again'));
  });
  return { worker, failure };
}

/** The newest pack that has the same name and a character in common. */
function earlierVersionOf({ name, characters }: Pack): StoredPack | undefined {
  const isShared = (had: Pack['characters'][number]) =>
    characters.some(({ path, name }) => path === had.path && name === had.name);
  return roster.packs.findLast((pack) => pack.name === name && pack.characters.some(isShared));
}

/** One import at a time. It reads in a worker, and stores nothing until it has read everything. */
class Importing {
  state = $state.raw<ImportState>({ kind: 'idle' });
  readonly busy = $derived(['reading', 'choosing', 'saving'].includes(this.state.kind));
  #worker?: Worker;
  #spare?: ReturnType<typeof startWorker>;

  /** Starts the worker while the user is still choosing files. */
  prepare(): void {
    this.#spare ??= startWorker();
  }

  async start(uploads: Upload[] | Promise<Upload[]>): Promise<void> {
    if (this.busy) return;
    this.state = { kind: 'reading', step: 'Listing the files', share: null };
    const { worker, failure } = this.#spare ?? startWorker();
    this.#spare = undefined;
    this.#worker = worker;
    try {
      const outcome = await Promise.race([this.#read(worker, await uploads), failure]);
      if (outcome instanceof Error) throw outcome;
      await roster.ready();
      if (this.#worker !== worker) return;
      if ('problems' in outcome) return void (this.state = { kind: 'failed', problems: outcome.problems });
      const earlier = earlierVersionOf(outcome.pack);
      if (earlier) this.state = { kind: 'choosing', ...outcome, earlier };
      else await this.#save(outcome.pack, outcome.files);
    } catch (error) {
      if (this.#worker !== worker) return;
      const message = (error as Error).message;
      this.state = { kind: 'failed', problems: [{ severity: 'error', file: '.', message }] };
    } finally {
      worker.terminate();
    }
  }

  async choose(choice: 'replace' | 'keep both'): Promise<void> {
    if (this.state.kind !== 'choosing') return;
    const { pack, files, earlier } = this.state;
    await this.#save(pack, files, choice === 'replace' ? earlier : undefined);
  }

  /** Stops an import that is not yet being saved, or puts away the last one's result. */
  dismiss(): void {
    if (this.state.kind === 'saving') return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.state = { kind: 'idle' };
  }

  async #save(pack: Pack, files: Uint8Array[], replaced?: StoredPack): Promise<void> {
    this.state = { kind: 'saving', step: 'Saving in this browser', share: 1 };
    this.state = { kind: 'done', pack: await roster.addPack(pack, files, replaced) };
  }

  #read(worker: Worker, uploads: Upload[]): Promise<Outcome> {
    const report = proxy((progress: Progress) => {
      // Progress has its own channel, so it can arrive after the outcome.
      if (this.#worker === worker && this.state.kind === 'reading')
        this.state = { kind: 'reading', ...progress };
    });
    return wrap<Importer>(worker)(uploads, report);
  }
}

export const importing = new Importing();

import { proxy, wrap, type Remote } from 'comlink';
import type { OnProgress } from '../../workshop/studio';
import type { Pipeline } from './worker';

type Work<T> = (pipeline: Remote<Pipeline>, onProgress: OnProgress) => Promise<T>;

/** Lets typing and dragging settle before a preview is drawn. */
const SETTLE_MS = 120;

interface Connection {
  worker: Worker;
  /** Kept for as long as the worker, which stops listening once this is collected. */
  pipeline: Remote<Pipeline>;
}

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, pipeline: wrap<Pipeline>(worker) };
}

/** One piece of the asset pipeline's work at a time, in a worker. Make it while a component is being set up. */
export class Job<T> {
  /** The share that is done; null while nothing runs. */
  share = $state<number | null>(null);
  /** Of the last run that ended. */
  result = $state.raw<T>();
  error = $state('');
  #connection?: Connection;
  #abandon?: () => void;

  constructor() {
    $effect(() => () => this.#stop());
  }

  get isRunning(): boolean {
    return this.share !== null;
  }

  /** Takes the place of whatever is running. Resolves to undefined if it fails or is cancelled. */
  run(work: Work<T>): Promise<T | undefined> {
    this.cancel();
    this.share = 0;
    this.error = '';
    const { worker, pipeline } = (this.#connection ??= connect());
    return new Promise((resolve) => {
      const abandon = () => resolve(undefined);
      const end = (result?: T, error = '') => {
        if (this.#abandon !== abandon) return;
        [this.#abandon, this.share, this.result, this.error] = [undefined, null, result, error];
        resolve(result);
      };
      this.#abandon = abandon;
      worker.onerror = () => {
        end(undefined, 'This tool did not start. Reload the page and try again.');
        this.#stop();
      };
      // Progress has its own channel, so it can arrive after the result.
      const onProgress = proxy((share: number) => void (this.#abandon === abandon && (this.share = share)));
      work(pipeline, onProgress).then(end, (error: Error) => end(undefined, error.message));
    });
  }

  /** Runs again whenever something changes that `plan` reads. */
  follow(plan: () => Work<T> | undefined): void {
    $effect(() => {
      const work = plan();
      const timer = work && setTimeout(() => this.run(work), SETTLE_MS);
      return () => clearTimeout(timer);
    });
  }

  cancel(): void {
    if (this.#abandon) this.#stop();
  }

  #stop(): void {
    this.#connection?.worker.terminate();
    this.#abandon?.();
    [this.#connection, this.#abandon, this.share] = [undefined, undefined, null];
  }
}

import { proxy, wrap, type Remote } from 'comlink';
import type { Character } from '../../game/character';
import { bothPlayers, type Pair } from '../../game/player';
import type { JobName, RequestOf, ResultOf } from './jobs';
import type { Analyst } from './worker';

interface Connection {
  analyst: Remote<Analyst>;
  /** Rejects if the worker cannot start. */
  broken: Promise<never>;
}

/** One worker serves every page, and stays so that later jobs find its code warm. */
let connection: Connection | null = null;
let lastId = 0;

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      connection = null;
      reject(new Error('The analysis did not start. Reload the page and try again.'));
    };
  });
  return { analyst: wrap<Analyst>(worker), broken };
}

/** A job under way in the analysis worker. */
export class Run<Name extends JobName> {
  /** The latest, early or final. */
  result = $state.raw<ResultOf<Name> | null>(null);
  status = $state<'running' | 'finished' | 'out of time' | 'stopped' | 'failed'>('running');
  /** Why it failed. */
  error = $state('');
  readonly #id = ++lastId;
  #wasStopped = false;

  constructor(name: Name, characters: Pair<Character>, request: RequestOf<Name>, seconds = Infinity) {
    const { analyst, broken } = (connection ??= connect());
    const data = bothPlayers((player) => characters[player].data);
    const report = proxy((result: unknown) => {
      // Early results have their own channel, so one can arrive after the last.
      if (this.status === 'running') this.result = result as ResultOf<Name>;
    });
    Promise.race([
      analyst.run({ id: this.#id, name, characters: data, request, seconds }, report),
      broken,
    ]).then(
      ({ result, isFinished }) => {
        this.result = result as ResultOf<Name>;
        this.status = isFinished ? 'finished' : this.#wasStopped ? 'stopped' : 'out of time';
      },
      (error: Error) => {
        this.error = error.message;
        this.status = 'failed';
      },
    );
  }

  /** Ends the job with what it has so far. */
  stop(): void {
    this.#wasStopped = true;
    connection?.analyst.stop(this.#id);
  }
}

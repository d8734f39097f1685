import { proxy, wrap, type Remote } from 'comlink';
import { remembered } from '../../analysis/remembered';
import type { Character } from '../../game/character';
import { bothPlayers, type Pair } from '../../game/player';
import type { JobName, RequestOf, ResultOf } from './jobs';
import { withNews } from './news';
import type { Analyst } from './worker';

interface Connection {
  analyst: Remote<Analyst>;
  /** Sends the worker a character the first time, and gives the number that it knows it by. */
  numberOf(character: Character): number;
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
  const analyst = wrap<Analyst>(worker);
  const unused = new FinalizationRegistry<number>((number) => analyst.forget(number));
  const numberOf = remembered((character: Character) => {
    analyst.introduce(++lastId, character.data);
    unused.register(character, lastId);
    return lastId;
  });
  return { analyst, numberOf, broken };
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
    const { analyst, numberOf, broken } = (connection ??= connect());
    const order = {
      id: this.#id,
      name,
      characters: bothPlayers((player) => numberOf(characters[player])),
      request,
      seconds,
    };
    const report = (news: unknown): void => {
      this.result = withNews(this.result, news) as ResultOf<Name>;
    };
    Promise.race([analyst.run(order, proxy(report)), broken]).then(
      ({ news, isFinished }) => {
        report(news);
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

import { expose } from 'comlink';
import { workUntil } from '../../analysis/pace';
import type { Character, CharacterData } from '../../game/character';
import { hashOf } from '../../game/identity';
import type { Pair } from '../../game/player';
import { compileCharacter } from '../../library/rulesets';
import { JOBS, type Job, type JobName } from './jobs';

/** How long to work before looking for messages. */
const SLICE_MS = 40;
const REPORT_EVERY_MS = 300;

export interface Order {
  id: number;
  name: JobName;
  characters: Pair<CharacterData>;
  request: unknown;
  seconds: number;
}

/** What a character has worked out about itself serves its next job too. */
const compiled = new Map<string, Promise<Character>>();
const running = new Set<number>();

function compile(data: CharacterData): Promise<Character> {
  const key = `${hashOf(data)} ${data.id} ${data.name}`;
  if (!compiled.has(key)) compiled.set(key, compileCharacter(data));
  return compiled.get(key)!;
}

const analyst = {
  /** Reports early results while it works, and gives the last. */
  async run(
    order: Order,
    report: (result: unknown) => void,
  ): Promise<{ result: unknown; isFinished: boolean }> {
    running.add(order.id);
    const characters = (await Promise.all(order.characters.map(compile))) as Pair<Character>;
    const job: Job<unknown> = JOBS[order.name](characters, order.request as never);
    const deadline = performance.now() + order.seconds * 1000;
    let reportAt = 0;
    let hasMore = true;
    while (running.has(order.id) && performance.now() < deadline) {
      hasMore = workUntil(job, performance.now() + SLICE_MS);
      if (!hasMore) break;
      if (performance.now() >= reportAt) {
        report(job.result());
        reportAt = performance.now() + REPORT_EVERY_MS;
      }
      await new Promise((resume) => setTimeout(resume));
    }
    running.delete(order.id);
    return { result: job.result(), isFinished: !hasMore };
  },

  stop(id: number): void {
    running.delete(id);
  },
};

export type Analyst = typeof analyst;

expose(analyst);

import { expose } from 'comlink';
import { workUntil } from '../../analysis/pace';
import type { Character, CharacterData } from '../../game/character';
import type { Pair } from '../../game/player';
import { compileCharacter } from '../../library/rulesets';
import { JOBS, type Job, type JobName } from './jobs';
import { newsTeller } from './news';

/** How long to work before looking for messages. */
const SLICE_MS = 40;
const REPORT_EVERY_MS = 300;

export interface Order {
  id: number;
  name: JobName;
  /** By the numbers that they were introduced under. */
  characters: Pair<number>;
  request: unknown;
  seconds: number;
}

/** What a character has worked out about itself serves its next job too. */
const compiled = new Map<number, Promise<Character>>();
const running = new Set<number>();

const analyst = {
  introduce(number: number, data: CharacterData): void {
    const character = compileCharacter(data);
    // A failure is told to the jobs that wait for it.
    character.catch(() => {});
    compiled.set(number, character);
  },

  forget(number: number): void {
    compiled.delete(number);
  },

  /** Reports early results while it works, and gives the last. */
  async run(
    order: Order,
    report: (news: unknown) => void | Promise<void>,
  ): Promise<{ news: unknown; isFinished: boolean }> {
    running.add(order.id);
    const characters = (await Promise.all(
      order.characters.map((number) => compiled.get(number)),
    )) as Pair<Character>;
    const job: Job<unknown> = JOBS[order.name](characters, order.request as never);
    const started = performance.now();
    const deadline = started + order.seconds * 1000;
    const newsIn = newsTeller();
    // Reports have a channel of their own, so each is waited for before anything that builds on it is sent.
    let reported: unknown;
    let reportAt = 0;
    let hasMore = true;
    while (running.has(order.id) && performance.now() < deadline) {
      hasMore = workUntil(job, performance.now() + SLICE_MS);
      if (!hasMore) break;
      if (performance.now() >= reportAt) {
        await reported;
        reported = report(newsIn(job.result()));
        // The first results are not kept waiting, so reports begin close together.
        reportAt = performance.now() + Math.min(REPORT_EVERY_MS, (performance.now() - started) / 2);
      }
      await new Promise((resume) => setTimeout(resume));
    }
    running.delete(order.id);
    await reported;
    return { news: newsIn(job.result()), isFinished: !hasMore };
  },

  stop(id: number): void {
    running.delete(id);
  },
};

export type Analyst = typeof analyst;

expose(analyst);

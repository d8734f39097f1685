import type { Sliced } from '../../analysis/pace';
import {
  findCurves,
  findLinks,
  findPunishes,
  findReplies,
  findStrings,
  findWakeups,
} from '../../analysis/questions';
import type { Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { checkBalance } from '../../workshop/balance';
import { comboJob } from './combo-job';
import { patchJob } from './patch-job';

/** Work for the analysis worker. `result` is what it has so far, progress included, as plain data. */
export interface Job<Result> extends Sliced {
  result(): Result;
}

/** Each starts a job on two characters, given a request that is plain data too. */
export const JOBS = {
  combos: comboJob,
  punishes: findPunishes,
  links: findLinks,
  strings: findStrings,
  replies: findReplies,
  wakeups: findWakeups,
  curves: findCurves,
  patch: patchJob,
  balance: ([character]: Pair<Character>, { effort }: { effort: number }) => checkBalance(character, effort),
} satisfies Record<string, (characters: Pair<Character>, request: never) => Job<unknown>>;

export type JobName = keyof typeof JOBS;
export type RequestOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> = ReturnType<ReturnType<(typeof JOBS)[Name]>['result']>;

import * as z from 'zod/mini';
import type { Character } from '../../game/character';
import { hashOf } from '../../game/identity';
import type { Trial } from './trial';

/** A press against its window. Ticks count from the first on which the move can begin, so the buffer is below 0. */
const pressSchema = z.object({ step: z.int(), at: z.int(), from: z.int(), to: z.int() });

const verdictSchema = z.object({
  passed: z.boolean(),
  /** Whether a hit confirm's opener was blocked. */
  guarded: z.boolean(),
  /** The step that went wrong, from 0. */
  step: z.nullable(z.int()),
  message: z.string(),
  presses: z.array(pressSchema),
});

/** One judged attempt. Each is a record of its own, so two tabs never count over each other. */
export const attemptSchema = z.object({ trial: z.string(), time: z.number(), verdict: verdictSchema });

export type Press = z.infer<typeof pressSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type AttemptRecord = z.infer<typeof attemptSchema>;

/** What a trial's attempts are kept under. A rebalanced fighter starts afresh, since its windows have moved. */
export const recordKeyOf = ({ data }: Character, { notation, confirm }: Trial): string =>
  `${hashOf(data)} ${confirm} ${notation}`;

export interface Rate {
  passed: number;
  tried: number;
}

export const rateOf = (verdicts: readonly Verdict[]): Rate => ({
  passed: verdicts.filter(({ passed }) => passed).length,
  tried: verdicts.length,
});

export const describeRate = ({ passed, tried }: Rate): string =>
  tried === 0 ? 'no attempts' : `${passed} of ${tried} (${Math.round((100 * passed) / tried)}%)`;

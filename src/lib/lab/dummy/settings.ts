import * as z from 'zod/mini';
import { weightSchema } from '../slot';

export const GUARDS = {
  none: 'None',
  all: 'All',
  'after-first-hit': 'After first hit',
  'first-hit-only': 'First hit only',
  random: 'Random',
} as const;

export const ESCAPES = { off: 'Off', on: 'On', random: 'Random' } as const;

export const TRIGGERS = { block: 'After block', hit: 'After hit', wakeup: 'On wake-up' } as const;

export type Trigger = keyof typeof TRIGGERS;

export const LONGEST_DELAY = 600;
export const LONGEST_NOTATION = 2000;
export const MOST_REPLIES = 100;

const oneOf = <Key extends string>(labels: Record<Key, string>) => z.enum(Object.keys(labels) as Key[]);
const delay = z.int().check(z.minimum(0), z.maximum(LONGEST_DELAY));

/** One thing that the dummy may do on recovering. Empty notation does nothing, which can be given a weight too. */
const replySchema = z.union([
  z.object({ notation: z.string().check(z.maxLength(LONGEST_NOTATION)), weight: weightSchema, delay }),
  z.object({ slot: z.string(), weight: weightSchema, delay }),
]);

const replies = z.array(replySchema).check(z.maxLength(MOST_REPLIES));

export const dummySchema = z.object({
  /** One of the ruleset's `stances`. */
  stance: z.string(),
  guard: oneOf(GUARDS),
  /** Throw techs and air recovery. */
  escape: oneOf(ESCAPES),
  reversals: z.object({ block: replies, hit: replies, wakeup: replies }),
  /** The ids of the slots that it plays over and over, with up to `delay` ticks of waiting before each. */
  loop: z.object({ slots: z.array(z.string()), order: z.enum(['in-order', 'random']), delay }),
});

export type Reply = z.infer<typeof replySchema>;
export type DummySettings = z.infer<typeof dummySchema>;

export const IDLE_DUMMY: DummySettings = {
  stance: 'stand',
  guard: 'none',
  escape: 'off',
  reversals: { block: [], hit: [], wakeup: [] },
  loop: { slots: [], order: 'in-order', delay: 0 },
};

/** The ids of the slots that these settings play. */
export const slotsUsedBy = ({ loop, reversals }: DummySettings): Set<string> =>
  new Set([
    ...loop.slots,
    ...Object.values(reversals).flatMap((list) => list.flatMap((r) => ('slot' in r ? r.slot : []))),
  ]);

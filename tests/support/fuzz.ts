import fc from 'fast-check';
import { createContext, Script } from 'node:vm';
import { InputError } from '$lib/game/problem';

const SECONDS = Number(process.env.FRAMELAB_FUZZ_SECONDS ?? 0);
const SEED = Number(process.env.FRAMELAB_SEED ?? 20270102);
const HANG_MILLISECONDS = 60_000;

/** For a test that calls `fuzz`. It leaves room for a machine that gives the run a tenth of a core. */
export const FUZZ_TIMEOUT = (120 + 10 * SECONDS) * 1000;

const watched = { context: createContext(), call: new Script('work()') };

/** Only a script's timeout can stop a loop that never yields. It covers `work` up to its first `await`. */
function withoutHanging(work: () => unknown): unknown {
  watched.context.work = work;
  return watched.call.runInContext(watched.context, { timeout: HANG_MILLISECONDS });
}

function cpuSeconds(since: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 1e6;
}

/**
 * Tries `runs` seeded cases, and then more until FRAMELAB_FUZZ_SECONDS of CPU time are spent. A case passes if `check`
 * returns or throws `InputError`; one that fails is shrunk and reported. Resolves with how many were tried and refused.
 */
export async function fuzz<T>(cases: fc.Arbitrary<T>, check: (input: T) => unknown, runs = 200) {
  const count = { tried: 0, refused: 0 };
  const property = fc.asyncProperty(cases, async (input) => {
    count.tried++;
    try {
      await withoutHanging(() => check(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      count.refused++;
    }
  });
  const start = process.cpuUsage();
  let seed = SEED;
  do await fc.assert(property, { numRuns: runs, seed: seed++, includeErrorInReport: true });
  while (cpuSeconds(start) < SECONDS);
  return count;
}

/**
 * One of `samples` after a few edits: a run of its pieces is cut, repeated, moved, or replaced by one of `words`. The
 * pieces are whatever the grammar is made of, such as tokens, lines or bytes.
 */
export function mutations<T>(samples: readonly (readonly T[])[], words: fc.Arbitrary<T>, mostEdits = 6) {
  // Without noBias, most places would be near the two ends.
  const place = fc.noBias(fc.nat(2 ** 24));
  const edit = fc.record({
    kind: fc.constantFrom('replace', 'insert', 'cut', 'repeat', 'move'),
    from: place,
    to: place,
    length: fc.integer({ min: 1, max: 12 }),
    word: words,
  });
  return fc
    .tuple(fc.nat(samples.length - 1), fc.array(edit, { minLength: 1, maxLength: mostEdits, size: 'max' }))
    .map(([sample, edits]) => {
      const pieces = [...samples[sample]];
      for (const { kind, from, to, length, word } of edits) {
        const [at, target] = [from % (pieces.length + 1), to % (pieces.length + 1)];
        if (kind === 'replace') pieces.splice(at, 1, word);
        else if (kind === 'insert') pieces.splice(at, 0, word);
        else if (kind === 'cut') pieces.splice(at, length);
        else if (kind === 'repeat') pieces.splice(target, 0, ...pieces.slice(at, at + length));
        else pieces.splice(target, 0, ...pieces.splice(at, length));
      }
      return pieces;
    });
}

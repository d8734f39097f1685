import { answerTo, findLinks, findPunishes, findStrings } from '$lib/analysis/questions';
import type { CharacterData } from '$lib/game/character';
import { compileCharacter } from '$lib/library/rulesets';
import { openBundled } from '../../../src/cli/disk';
import { referenceCollection } from '../../support/lf2';
import { hasReference } from '../../support/reference';
import { milliseconds, type Benchmark, type Row } from '../row';

const QUESTIONS = { Punishes: findPunishes, Links: findLinks, Gaps: findStrings };

/** Each character against itself, freshly compiled so that nothing is remembered. Punishes are without their combos. */
async function slowest(what: string, cast: CharacterData[], atMost: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, find] of Object.entries(QUESTIONS)) {
    let value = 0;
    for (const data of cast) {
      const character = await compileCharacter(data);
      value = Math.max(
        value,
        milliseconds(() => answerTo<unknown>(find([character, character]))),
      );
    }
    rows.push({ what: `${name}, slowest ${what}`, value, unit: 'ms', target: { atMost } });
  }
  return rows;
}

export default (async () => {
  const rows = await slowest('bundled fighter', await openBundled('characters').all(), 1000);
  if (!hasReference) return rows;
  const originals = (await referenceCollection('original')).characters.map(({ data }) => data);
  return [...rows, ...(await slowest('original LF2', originals, 5000))];
}) satisfies Benchmark;

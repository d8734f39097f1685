import { moveData, rowsFor } from '$lib/analysis/frame-table';
import type { CharacterData } from '$lib/game/character';
import { loadRuleset } from '$lib/library/rulesets';
import { openBundled } from '../../../src/cli/disk';
import { largeData } from '../../support/large';
import { referenceCollection } from '../../support/lf2';
import { hasReference } from '../../support/reference';
import { milliseconds, quantile, type Benchmark, type Row } from '../row';

/** The first runs time the engine's compiler as much as the table. */
const WARM_UP_RUNS = 5;
const RUNS = 3;

/** Figures are remembered for each compiled character, so every run compiles its own. */
async function timeTable(data: CharacterData, warmUps: number, runs: number): Promise<number> {
  const ruleset = await loadRuleset(data.ruleset);
  const times = Array.from({ length: warmUps + runs }, () => {
    const character = ruleset.compile(data);
    return milliseconds(() => rowsFor(character).forEach((row) => moveData(...row, character)));
  });
  return quantile(times.slice(warmUps), 0.5);
}

async function slowest(
  what: string,
  cast: CharacterData[],
  atMost: number,
  warmUps = WARM_UP_RUNS,
  runs = RUNS,
): Promise<Row> {
  let value = 0;
  for (const data of cast) value = Math.max(value, await timeTable(data, warmUps, runs));
  return { what: `Frame table (warm), ${what}`, value, unit: 'ms', target: { atMost } };
}

const castOf = async (name: 'original' | 'mod') =>
  (await referenceCollection(name)).characters.map(({ data }) => data);

export default (async () => {
  const bundled = await openBundled('characters').all();
  const of = (id: string) => bundled.filter(({ ruleset }) => ruleset === id);
  const rows = [
    await slowest('slowest bundled FOITIN', of('foitin'), 20, 20, 9),
    // As much for each move as a fighter of 20 gets.
    await slowest('300 FOITIN moves', [largeData(300)], 300, 1),
    await slowest('slowest bundled LF2', of('lf2'), 200),
  ];
  if (!hasReference) return rows;
  return [
    ...rows,
    await slowest('slowest original LF2', await castOf('original'), 200, 1),
    await slowest('slowest of an LF2 mod', await castOf('mod'), 200, 0, 1),
  ];
}) satisfies Benchmark;

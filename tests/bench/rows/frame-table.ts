import { frameTable } from '$lib/analysis/frame-table';
import type { CharacterData } from '$lib/game/character';
import { loadRuleset } from '$lib/library/rulesets';
import { openBundled } from '../../../src/cli/disk';
import { referenceCollection } from '../../support/lf2';
import { hasReference } from '../../support/reference';
import { milliseconds, quantile, type Benchmark, type Row } from '../row';

/** The first runs time the engine's compiler as much as the table. */
const WARM_UP_RUNS = 20;
const RUNS = 9;

/** Figures are remembered for each compiled character, so every run compiles its own. */
async function timeTable(data: CharacterData): Promise<number> {
  const ruleset = await loadRuleset(data.ruleset);
  const times = Array.from({ length: WARM_UP_RUNS + RUNS }, () => ruleset.compile(data)).map((character) =>
    milliseconds(() => frameTable(character)),
  );
  return quantile(times.slice(WARM_UP_RUNS), 0.5);
}

async function slowest(what: string, cast: CharacterData[], atMost: number): Promise<Row> {
  let value = 0;
  for (const data of cast) value = Math.max(value, await timeTable(data));
  return { what: `Frame table (warm), slowest ${what}`, value, unit: 'ms', target: { atMost } };
}

export default (async () => {
  const bundled = await openBundled('characters').all();
  const of = (id: string) => bundled.filter(({ ruleset }) => ruleset === id);
  const rows = [
    await slowest('bundled FOITIN', of('foitin'), 20),
    await slowest('bundled LF2', of('lf2'), 200),
  ];
  if (!hasReference) return rows;
  const originals = (await referenceCollection('original')).characters.map(({ data }) => data);
  return [...rows, await slowest('original LF2', originals, 200)];
}) satisfies Benchmark;

import { scan } from '$lib/library/scan';
import type { Files } from '../../library/samples';
import { largeFiles, manyFighters } from '../../support/large';
import { memoryTree } from '../../support/tree';
import { quantile, type Benchmark, type Row } from '../row';

const RUNS = 3;

/** From files in memory to characters that are checked and compiled. */
async function timeReading(what: string, files: Files, atMost: number): Promise<Row> {
  const tree = memoryTree(files);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await scan(tree);
    times.push(performance.now() - start);
  }
  return { what, value: quantile(times, 0.5), unit: 'ms', target: { atMost } };
}

const readCharacters: Benchmark = async () => [
  await timeReading('Read and compile a 1,000-move fighter', largeFiles(1000), 1000),
  await timeReading('Read and compile 200 fighters', manyFighters(), 2000),
];

export default readCharacters;

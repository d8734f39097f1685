import { parseArgs } from 'node:util';
import { medianTime, type Benchmark, type Row } from './row';

const { values: flags, positionals: names } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});

/** The machine's yardstick: 1e8 steps of xorshift32. */
function calibrate() {
  let word = 1;
  for (let step = 0; step < 1e8; step++) {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
  }
  // Using the result keeps the loop from being optimised away.
  if (word === 0) throw new Error('xorshift32 never reaches 0');
}

const isMet = ({ value, target }: Row) =>
  'atLeast' in target ? value >= target.atLeast : value <= target.atMost;

const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 4 });

const calibration = medianTime(5, calibrate);
const rows: Row[] = [];
for (const [file, load] of Object.entries(
  import.meta.glob<Benchmark>('./rows/*.ts', { import: 'default' }),
)) {
  if (names.length && !names.some((name) => file.includes(name))) continue;
  console.error(`measuring ${file}`);
  rows.push(...(await (await load())(calibration)));
}

if (flags.json) {
  console.log(
    JSON.stringify({ calibration, rows: rows.map((row) => ({ ...row, met: isMet(row) })) }, null, 2),
  );
} else {
  console.log(`calibration: ${figure(calibration)} ms`);
  console.table(
    Object.fromEntries(
      rows.map((row) => [
        row.what,
        {
          measured: `${figure(row.value)} ${row.unit}`,
          target:
            'atLeast' in row.target ? `≥ ${figure(row.target.atLeast)}` : `≤ ${figure(row.target.atMost)}`,
          met: isMet(row) ? 'yes' : 'NO',
          peer: row.peer ?? '',
        },
      ]),
    ),
  );
}

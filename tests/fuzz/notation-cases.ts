import fc from 'fast-check';
import { strict as assert } from 'node:assert';
import { writeNotation } from '$lib/lab/combo/wording';
import { MOST_STEPS, parseNotation } from '$lib/lab/notation';
import { cast } from '../combos/cast';
import { mutations } from '../support/fuzz';

const SAMPLES = {
  alpha: [
    'CH 5K , 6P > 236P',
    '9 j.K , { 2P x 2 } * 2 , walk 5P ( 1 ) xx qcf + P',
    'AA 2P / 5P jc 8 j.K , ( 5P ) , dl. 66',
  ],
  bravo: ['j.K ▷ 2P > [4]6P', '[ 5P ~ 5K ] x 3'],
  ember: ['A , A > D>A > A', '>> , A , j.A , D^A', '>>J > A , sA x 2'],
};

const SYNTAX =
  ', > xx ~ → -> => |> ( ) { } [ ] x × * / + . _ - 0 1 3 8 9 999999999 dl delay CH pc AA jc j n walk micro c. f. hits ↓ ↘ ５Ｐ İ ß ﷺ \u200b \ud800 “ \n'.split(
    ' ',
  );

/** A fighter's id, and a combo of its own after some edits. */
export const notations = fc.oneof(
  ...Object.entries(SAMPLES).map(([id, samples]) => {
    const names = cast[id].actions.flatMap(({ notation, move }) => [notation, move]);
    const words = fc.oneof(
      fc.constantFrom(...SYNTAX),
      fc.constantFrom(...names),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    const edited = mutations(
      samples.map((sample) => sample.split(' ')),
      fc.noBias(words),
      4,
    );
    return fc.tuple(edited, fc.constantFrom(' ', '')).map(([pieces, gap]) => [id, pieces.join(gap)]);
  }),
);

/** What is read has to be written in a way that reads the same, since trials and links keep the text. */
export function readAndWrite([id, text]: string[]) {
  const steps = parseNotation(text, cast[id]);
  assert(steps.length >= 1 && steps.length <= MOST_STEPS);
  const written = writeNotation(steps);
  assert.doesNotThrow(() => parseNotation(written, cast[id]));
  assert.equal(writeNotation(parseNotation(written, cast[id])), written);
}

import { expect, test } from 'vitest';
import { LIMITS } from '$lib/game/limits';
import { describeProblem, isError } from '$lib/game/problem';
import { lf2 } from '$lib/lf2';
import { findCharacters } from '$lib/library/scan';
import { zipTree } from '$lib/library/zip';
import { fighter, frame, header, index, spawning, thing } from '../lf2-files/samples';
import { brawl } from '../lf2/brawl';
import { BODY, foitinFiles, JAB } from '../support/foitin';
import { memoryTree } from '../support/tree';
import { foitinFolder, png, zipOf } from './samples';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

async function errorsOf(files: Record<string, unknown>) {
  const { characters, problems } = await findCharacters(memoryTree(files));
  expect(characters).toEqual([]);
  return problems.filter(isError).map(describeProblem);
}

const withJab = (jab: object | string) => ({ ...foitinFiles(), 'moves/jab/data.json': jab });

/** 64 boxes, and none on every other tick. */
const flickering = {
  total: 3600,
  hurtboxes: {
    default: times(64, () => BODY[0]),
    frames: Object.fromEntries(times(1800, (n) => [2 * n + 1, []])),
  },
};
const nine = times(9, (n) => `m${n}`);

/** 250,000 boxes. */
const crowded = times(5000, (number) => frame(number, 'bdy: '.repeat(50))).join('');

test.each<[string, () => Record<string, unknown>, RegExp]>([
  [
    'deep JSON',
    () => withJab(`{"total": 9, "notes": ${'['.repeat(65)}`),
    /nested too deeply; the limit is 64/,
  ],
  [
    'a range of 400 digits',
    () => withJab({ ...JAB, invuln: { [`1-${'9'.repeat(400)}`]: [] } }),
    /limit of 3,600/,
  ],
  ['a total beyond any number', () => withJab('{"total": 1e999}'), /total: .* found 1e999/],
  [
    'defaults that stand for a million boxes',
    () =>
      foitinFiles(
        { normals: Object.fromEntries(nine.map((move, n) => [`${n + 1}P`, move])) },
        Object.fromEntries(nine.map((move) => [move, flickering])),
      ),
    /^moves\/m8.*limit of 1,000,000 boxes/,
  ],
  ['a move outside the folder', () => foitinFiles({ normals: { P: '../../jab' } }), /passed over; rename/],
  [
    'a deep define file',
    () => ({ 'a.js': `define({bmp: {}, frame:\n${'['.repeat(1e6)}` }),
    /a\.js:2: .*limit of 32 deep/,
  ],
  ['too many sheets', () => ({ 'a.txt': header('file: a.bmp '.repeat(1001)) }), /limit of 1,000 sheets/],
  [
    'too many blocks in a file',
    () => ({ 'a.txt': fighter(frame(0, 'wpoint: '.repeat(400_000))) }),
    /limit of 400,000/,
  ],
  [
    'too many boxes in a character and its objects',
    () => ({
      'data/data.txt': index([1, 0, 'a.txt'], [100, 1, 'b.txt']),
      'data/a.txt': fighter(crowded),
      'data/b.txt': thing(crowded),
    }),
    /a\.txt: .*limit of 400,000 .* counting its objects/,
  ],
  [
    'too many kinds of object',
    () => ({
      'data/data.txt': index(
        [1, 0, 'a.txt'],
        ...times(1001, (n): [number, number, string] => [2000 + n, 3, 'b.txt']),
      ),
      'data/a.txt': fighter(times(1001, (n) => spawning(2000 + n, n)).join('')),
      'data/b.txt': thing(),
    }),
    /limit of 1,000 kinds of object/,
  ],
])('%s: one error names the cause', async (_, make, message) => {
  expect(await errorsOf(make())).toEqual([expect.stringMatching(message)]);
});

test('a file with a hundred thousand faults gets twenty errors', async () => {
  expect(await errorsOf(withJab({ total: 9, cancels: times(100_000, () => 1) }))).toHaveLength(20);
});

test("a character's data files are weighed together before any is read", async () => {
  const read = () => Promise.reject(new Error('a file was read'));
  const { problems } = await findCharacters({ ...memoryTree(foitinFiles()), size: () => 7e6, read });
  expect(problems).toMatchObject([{ message: expect.stringContaining('limit of 64 MB') }]);
});

test('an image in a zip is refused from its header, and not inflated', async () => {
  const huge = Buffer.concat([png(), new Uint8Array(100_000)]);
  huge.writeUInt32BE(60_000, 16);
  const zip = zipTree(zipOf({ ...foitinFolder('ann'), 'portrait.png': huge }));
  const read = (path: string) =>
    path.endsWith('.png') ? Promise.reject(new Error('inflated')) : zip.read(path);
  const { problems } = await findCharacters({ ...zip, read });
  expect(problems).toMatchObject([
    { file: 'portrait.png', message: expect.stringContaining('60000 x 160 px') },
  ]);
});

test('LF2 frames that spawn without end stop at the limit of live objects', async () => {
  const burst = 'opoint: kind: 1 oid: 200 facing: 2147483647 opoint_end:';
  const loop = frame(0, `state: 3005 next: 1 ${burst}`) + frame(1, `state: 3005 next: 999 ${burst}`);
  const { characters } = await findCharacters(
    memoryTree({
      'data/data.txt': index([1, 0, 'a.txt'], [200, 3, 'b.txt']),
      'data/a.txt': fighter(frame(0, 'next: 1') + frame(1, `next: 999 ${burst}`)),
      'data/b.txt': thing(loop),
    }),
  );
  const character = lf2.compile(characters[0].data);
  const { snapshots } = brawl([character, character], 30, 1, 1);
  const most = Math.max(...snapshots.map(({ entities }) => entities.length));
  expect(most).toBeGreaterThan(LIMITS.liveObjects / 2);
  expect(most).toBeLessThanOrEqual(LIMITS.liveObjects);
});

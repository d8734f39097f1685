import { isError } from '$lib/game/problem';
import { distinctIds } from '$lib/game/ids';
import { compileCharacter } from '$lib/library/rulesets';
import { scan } from '$lib/library/scan';
import { nameUploads, openUploads } from '$lib/library/upload';
import { describe, expect, test } from 'vitest';
import { memoryTree } from '../support/tree';
import { bmp, foitinFolder, inside, lf2Game, zipOf, type Files } from './samples';

async function open(files: Files) {
  const { characters, problems } = await scan(memoryTree(files));
  return {
    characters,
    problems,
    found: characters.map(({ format, data, path }) => `${format} ${data.id} ${path}`),
    errors: problems.filter(isError),
  };
}

/** A header with no pixels behind it. */
function claiming(width: number, height: number) {
  const file = bmp(1, 1, () => [0, 0, 0]);
  file.writeUInt32LE(width, 18);
  file.writeUInt32LE(height, 22);
  return file;
}

describe('scanning a tree', () => {
  test('finds a character at the root', async () => {
    const { found, problems } = await open(foitinFolder('ann'));
    expect(found).toEqual(['foitin ann ']);
    expect(problems).toEqual([]);
  });

  test('finds both formats at any depth', async () => {
    const { found, characters, errors } = await open({
      ...inside('mine/fighters/ann', foitinFolder('ann')),
      ...inside('games/lf2', lf2Game('bob')),
      'readme.txt': 'Have fun',
    });
    expect(found).toEqual(['foitin ann mine/fighters/ann', 'lf2 bob games/lf2/data/bob.txt']);
    expect(characters.map(({ frames }) => frames)).toEqual([undefined, 1]);
    expect(errors).toEqual([]);
  });

  test('skips parked folders and junk', async () => {
    const { found, problems } = await open({
      ...inside('ann', foitinFolder('ann')),
      ...inside('_draft', foitinFolder('draft')),
      ...inside('old/.hidden', lf2Game('bob')),
      '__MACOSX/ann/manifest.json': 'junk',
      'ann/moves/idle/frames/._0000.png': 'junk',
      'ann/moves/idle/frames/Thumbs.db': 'junk',
    });
    expect(found).toEqual(['foitin ann ann']);
    expect(problems).toEqual([]);
  });

  test('reports broken folders and reads the rest', async () => {
    const { found, errors } = await open({
      ...inside('ann', { ...foitinFolder('ann'), 'manifest.json': '{' }),
      'bea/moves/idle/data.json': '{}',
      ...inside('cat', foitinFolder('cat')),
    });
    expect(found).toEqual(['foitin cat cat']);
    expect([...new Set(errors.map(({ file }) => file.split('/')[0]))]).toEqual(['ann', 'bea']);
  });

  test('tells characters with one id apart, and says so', async () => {
    const { found, problems } = await open({
      ...inside('a', foitinFolder('ann')),
      ...inside('b', foitinFolder('ann')),
    });
    expect(found).toEqual(['foitin ann a', 'foitin ann-2 b']);
    expect(problems).toContainEqual({
      severity: 'warning',
      file: 'b',
      message: expect.stringContaining('"ann-2"'),
      topic: expect.any(String),
    });
  });

  test('a copy does not take the id of a character that comes later', async () => {
    const { found } = await open({
      ...inside('a', foitinFolder('ann')),
      ...inside('b', foitinFolder('ann')),
      ...inside('c', foitinFolder('ann-2')),
    });
    expect(found).toEqual(['foitin ann a', 'foitin ann-3 b', 'foitin ann-2 c']);
  });

  test('of two folders with one id, the one named after it keeps it', async () => {
    const { found } = await open({
      ...inside('ann copy', foitinFolder('ann')),
      ...inside('ann', foitinFolder('ann')),
    });
    expect(found).toEqual(['foitin ann ann', 'foitin ann-2 ann copy']);
  });

  test("passes over another program's manifest.json, but not a character's that has no moves yet", async () => {
    const { found, errors } = await open({
      ...inside('ann', foitinFolder('ann')),
      'ann/moves/jab/frames/manifest.json': '{"fps": 30}',
      'manifest.json': '{"name": "My game", "start_url": "/"}',
      'bea/manifest.json': foitinFolder('bea')['manifest.json'],
    });
    expect(found).toEqual(['foitin ann ann']);
    expect([...new Set(errors.map(({ file }) => file.split('/')[0]))]).toEqual(['bea']);
  });

  test.each([
    ['Hero.RAR', /only a zip can be opened/],
    ['mods/hero.zip', /open it by itself/],
  ])('says what to do with %s', async (file, message) => {
    expect((await open({ [file]: '' })).errors).toMatchObject([
      { file, message: expect.stringMatching(message) },
    ]);
  });

  test('says what it looked for when it finds nothing', async () => {
    expect((await open({ 'notes.txt': 'hello' })).errors).toMatchObject([
      { message: expect.stringContaining('no character found') },
    ]);
  });

  test.each([
    [16_385, 1, 0],
    [8001, 8000, 0],
    [16_384, 1, 1],
    [8000, 8000, 1],
  ])('with a sheet of %d x %d px, finds %d', async (width, height, count) => {
    const { found, errors } = await open({ ...lf2Game('bob'), 'sprite/body.bmp': claiming(width, height) });
    expect(found).toHaveLength(count);
    expect(errors.map(({ file }) => file)).toEqual(count ? [] : ['sprite/body.bmp']);
  });

  test('a sheet that is no image is a warning', async () => {
    const { found, problems } = await open({ ...lf2Game('bob'), 'sprite/body.bmp': '<html>' });
    expect(found).toHaveLength(1);
    expect(problems).toContainEqual(
      expect.objectContaining({ severity: 'warning', file: 'sprite/body.bmp' }),
    );
  });
});

test('ids are dealt around those that are taken', () => {
  expect(distinctIds(['a', 'a', 'b', 'constructor'], ['a', 'a-3'])).toEqual([
    'a-2',
    'a-4',
    'b',
    'constructor',
  ]);
});

test('an unknown ruleset is bad input', async () => {
  const data = { ruleset: 'constructor', id: 'a', name: 'A', color: '#000000', gameplay: null, art: null };
  await expect(compileCharacter(data)).rejects.toThrow('no ruleset "constructor"');
});

describe('what is dropped', () => {
  const uploads = (files: Files) =>
    Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content as BlobPart]) }));

  test('one folder is the root, whatever its name', async () => {
    const { tree } = await openUploads(uploads({ '_wip/a': '', '_wip/.git/b': '' }));
    expect(tree.paths).toEqual(['a']);
  });

  test('one zip is the root', async () => {
    expect((await openUploads(uploads({ 'a.ZIP': zipOf({ 'top/b': '' }) }))).tree.paths).toEqual(['b']);
  });

  test('several lie side by side, and a broken zip stops no other', async () => {
    const dropped = uploads({ 'a.zip': zipOf({ b: '' }), 'bad.zip': 'oops', 'c/d': '' });
    const { tree, problems } = await openUploads(dropped);
    expect(tree.paths).toEqual(['a.zip/b', 'c/d']);
    expect(problems).toMatchObject([{ severity: 'error', file: 'bad.zip' }]);
    expect(nameUploads(dropped)).toBe('a.zip and 2 more');
  });
});

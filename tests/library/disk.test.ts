import { hashOf } from '$lib/game/identity';
import { revisionFileName } from '$lib/library/released';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { confinedTree, diskTree, openBundled, scanPath } from '../../src/cli/disk';
import { foitinFolder, inside, lf2Game, zipOf } from './samples';
import { scratchFolder } from './scratch';

describe('a folder on disk', () => {
  test('is read only when asked', async () => {
    const root = scratchFolder({ 'a/b.txt': 'old', '.git/c': '' });
    const tree = diskTree(root);
    scratchFolder({ 'a/b.txt': 'new' }, root);
    expect(tree.paths).toEqual(['a/b.txt']);
    expect(String(await tree.read('a/b.txt'))).toBe('new');
    await expect(tree.read('a/../.git/c')).rejects.toThrow('no such file');
  });

  test('follows links, but not round a loop', () => {
    const root = scratchFolder({ 'a/file': '', 'b/other': '' });
    symlinkSync('..', join(root, 'a/up'));
    symlinkSync('../..', join(root, 'a/out'));
    symlinkSync('../b', join(root, 'a/b'));
    symlinkSync('../a', join(root, 'b/a'));
    symlinkSync('self', join(root, 'self'));
    symlinkSync('nowhere', join(root, 'broken'));
    expect(diskTree(root).paths).toEqual(['a/b/other', 'a/file', 'b/a/file', 'b/other']);
  });

  test('that is served leaves out what links reach outside it', () => {
    const root = scratchFolder({ 'served/own': '', 'served-not/secret': '' });
    symlinkSync('own', join(root, 'served/twin'));
    symlinkSync('../served-not/secret', join(root, 'served/file'));
    symlinkSync('../served-not', join(root, 'served/folder'));
    expect(confinedTree(join(root, 'served')).paths).toEqual(['own', 'twin']);
  });

  test('whose links multiply is refused', () => {
    const levels = Array.from({ length: 20 }, (_, level) => level);
    const root = scratchFolder(Object.fromEntries(levels.map((level) => [`${level}/.keep`, ''])));
    for (const level of levels.slice(1))
      for (const name of 'ab') symlinkSync(`../${level}`, join(root, `${level - 1}/${name}`));
    expect(() => diskTree(root)).toThrow('limit of 50,000 files');
  });

  test('that is absent is named', async () => {
    await expect(scanPath('no/such')).rejects.toThrow('no/such: there is no such file or folder');
  });
});

describe('scanning a path', () => {
  test('a zip gives what its folder gives', async () => {
    const files = { ...inside('ann', foitinFolder('ann')), ...inside('lf2', lf2Game('bob')) };
    const root = scratchFolder({ ...inside('pack', files), 'pack.zip': zipOf(inside('pack', files)) });
    const [folder, zip] = await Promise.all(['pack', 'pack.zip'].map((name) => scanPath(join(root, name))));
    expect(zip.characters).toHaveLength(2);
    expect(zip.characters.map(({ data }) => data)).toEqual(folder.characters.map(({ data }) => data));
    expect(zip.problems).toEqual(folder.problems);
  });

  test.each(['manifest.json', 'moves/jab/data.json'])('%s stands for its character', async (file) => {
    const root = scratchFolder(foitinFolder('ann'));
    expect(await scanPath(join(root, file))).toMatchObject({ root, characters: [{ data: { id: 'ann' } }] });
  });

  test.each(['data', 'data/data.txt'])('%s stands for its game, sheets included', async (path) => {
    const { characters } = await scanPath(join(scratchFolder(lf2Game('bob')), path));
    expect(characters).toMatchObject([{ images: ['sprite/body.bmp'] }]);
  });

  test('an LF2 file that is kept outside the data folder still finds its index', async () => {
    const { 'data/bob.txt': bob, ...rest } = lf2Game('bob');
    const index = 'id: 52 type: 0 file: chars\\bob\\bob.txt';
    const root = scratchFolder({ ...rest, 'chars/bob/bob.txt': bob, 'data/data.txt': index });
    const { characters } = await scanPath(join(root, 'chars/bob/bob.txt'));
    expect(characters).toMatchObject([
      { data: { gameplay: { fighter: { id: 52 } } }, images: ['sprite/body.bmp'] },
    ]);
  });

  test('no path in an LF2 file reaches outside its game', async () => {
    const root = scratchFolder({ 'out.bmp': '', 'out.wav': '', 'out.txt': lf2Game('bob')['data/bob.txt'] });
    for (const out of ['..\\out', 'data/../../out', join(root, 'out')]) {
      const header = `head: ${out}.bmp small: ${out}.bmp file: ${out}.bmp weapon_hit_sound: ${out}.wav`;
      const game = {
        'data/a.txt': `<bmp_begin> ${header} <bmp_end> <frame> 0 a sound: ${out}.wav <frame_end>`,
        'data/data.txt': `id: 100 type: 1 file: ${out}.txt`,
      };
      const { characters } = await scanPath(scratchFolder(game, join(root, 'game')));
      expect(JSON.stringify(characters[0].data)).not.toContain('out.');
      expect(characters[0].sources).toEqual(['data/a.txt', 'data/data.txt']);
    }
  });

  test('one LF2 file is read with its game around it', async () => {
    const root = scratchFolder({ ...lf2Game('ann'), ...lf2Game('bob') });
    const found = await scanPath(join(root, 'data/bob.txt'));
    expect(found.root).toBe(root);
    expect(found.characters).toMatchObject([
      { path: 'data/bob.txt', character: { images: ['sprite/body.bmp'] } },
    ]);
  });
});

test('bundled characters are found by id, and by the hash of any released revision', async () => {
  const [{ data: old }] = (await scanPath(scratchFolder(foitinFolder('ann', { damage: 1 })))).characters;
  const bundled = openBundled(
    scratchFolder({
      ...inside('ann', foitinFolder('ann')),
      ...inside('pack', lf2Game('bob')),
      [`_released/${revisionFileName(old)}`]: JSON.stringify(old),
    }),
  );
  const ann = (await bundled.byId('ann'))!;
  expect(await bundled.byId('bob')).toMatchObject({ ruleset: 'lf2' });
  expect(await bundled.byId('pack')).toBeUndefined();
  expect((await bundled.byHash(hashOf(ann)))?.gameplay).toEqual(ann.gameplay);
  expect(await bundled.byHash(hashOf(old))).toEqual(old);
  expect(await bundled.byHash('0'.repeat(16))).toBeUndefined();
});

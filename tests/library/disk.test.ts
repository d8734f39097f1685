import { hashOf } from '$lib/game/identity';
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
      '_released/ann.json': JSON.stringify(old),
    }),
  );
  const ann = (await bundled.byId('ann'))!;
  expect(await bundled.byId('bob')).toMatchObject({ ruleset: 'lf2' });
  expect(await bundled.byId('pack')).toBeUndefined();
  expect((await bundled.byHash(hashOf(ann)))?.gameplay).toEqual(ann.gameplay);
  expect(await bundled.byHash(hashOf(old))).toEqual(old);
  expect(await bundled.byHash('0'.repeat(16))).toBeUndefined();
});

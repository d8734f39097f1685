import { hashOf } from '$lib/game/identity';
import type { Catalog, Manifest } from '$lib/library/catalog';
import { LiveCatalog } from '$lib/library/live';
import type { SiteFiles } from '$lib/library/site';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleCharacters } from '../../src/build/catalog';
import { memoryTree } from '../support/tree';
import { foitinFolder, inside, lf2Game, png, type Files } from './samples';
import { scratchFolder } from './scratch';

const CHARACTERS = { ...inside('ann', foitinFolder('ann')), ...inside('pack', lf2Game('bob')) };

const read = (files: SiteFiles, name: string) => files.get(`catalog/${name}`)!();
const json = async <T>(files: SiteFiles, name: string): Promise<T> =>
  JSON.parse(new TextDecoder().decode(await read(files, name)));

async function bundle(characters: Files, cache = scratchFolder({})) {
  const { files, messages } = await bundleCharacters(scratchFolder(characters), cache);
  return { files, messages, catalog: await json<Catalog>(files, 'index.json') };
}

describe('bundling', () => {
  test('lists each folder, with its images in atlases and its sounds loose', async () => {
    const { catalog, files } = await bundle(CHARACTERS);
    expect(catalog.characters).toMatchObject([
      { id: 'ann', name: 'ANN', ruleset: 'foitin', color: '#ff0000', origin: 'bundled' },
      { id: 'bob', ruleset: 'lf2' },
    ]);
    const bob = await json<Manifest>(files, catalog.characters[1].file);
    expect(hashOf(bob.data)).toBe(catalog.characters[1].hash);
    expect(bob.pages).toMatchObject([{ pictures: [['pack/sprite/body.bmp', 2, 2, 20, 40, 10, 0, 41, 41]] }]);
    expect(bob.loose.map(([path]) => path)).toEqual(['pack/data/step.wav']);
    for (const name of [bob.pages[0].file, catalog.characters[1].portrait!]) {
      expect(Buffer.from(await read(files, name)).toString('latin1', 8, 12)).toBe('WEBP');
    }
  });

  test('a broken folder is reported, and stops no other', async () => {
    const { catalog, messages } = await bundle({ ...CHARACTERS, 'bad/manifest.json': '{' });
    expect(catalog.characters).toHaveLength(2);
    expect(catalog.problems.bundled).toContainEqual(expect.objectContaining({ file: 'bad/manifest.json' }));
    expect(messages.join('\n')).toContain('error: bad/manifest.json');
  });

  test('packs again only when a picture changes', async () => {
    const cache = scratchFolder({});
    async function packings(files: Files) {
      await bundle(files, cache);
      return readdirSync(cache).map((name) => `${name} ${statSync(join(cache, name)).mtimeMs}`);
    }
    const first = await packings(foitinFolder('ann'));
    expect(await packings(foitinFolder('ann', { damage: 99 }))).toEqual(first);
    const redrawn = await packings(foitinFolder('ann', { color: '#00ff00' }));
    expect(redrawn).toHaveLength(1);
    expect(redrawn).not.toEqual(first);
  });

  test('keeps a released revision, unlisted, with the art of today', async () => {
    const before = await bundle(inside('ann', foitinFolder('ann', { damage: 1 })));
    const { data } = await json<Manifest>(before.files, before.catalog.characters[0].file);
    const { catalog, files } = await bundle({ ...CHARACTERS, '_released/ann.json': JSON.stringify(data) });
    expect(catalog.characters.map(({ hash }) => hash)).not.toContain(hashOf(data));
    const kept = await json<Manifest>(
      files,
      catalog.revisions.find(({ hash }) => hash === hashOf(data))!.file,
    );
    expect(kept).toEqual({
      ...(await json<Manifest>(files, catalog.characters[0].file)),
      data,
      sources: undefined,
    });
  });
});

describe('a folder laid over the build', () => {
  async function served(files: Files) {
    const built = (await bundle(CHARACTERS)).catalog;
    const live = new LiveCatalog();
    await live.update({ ...memoryTree(files), stamp: () => '' });
    const own = { get: (path: string) => () => live.read(path) } as unknown as SiteFiles;
    return { built, files: own, catalog: live.layOver(built) };
  }

  test('changes nothing when it is what was built', async () => {
    const { built, catalog } = await served(CHARACTERS);
    expect(catalog).toMatchObject(built);
  });

  test('serves a redrawn character loose, in its place', async () => {
    const [path, frame] = ['ann/moves/jab/frames/0000.png', png('#0000ff')];
    const { built, catalog, files } = await served({ ...CHARACTERS, [path]: frame });
    expect(catalog.characters).toMatchObject([{ id: 'ann', origin: 'served' }, built.characters[1]]);
    const { loose } = await json<Manifest>(files, catalog.characters[0].file);
    expect(await read(files, new Map(loose).get(path)!)).toEqual(frame);
  });

  test('adds characters and problems, and no link may count on them', async () => {
    const { built, catalog } = await served({
      ...inside('cat', foitinFolder('cat', { damage: 5 })),
      'bad/manifest.json': '{',
    });
    expect(catalog.characters.map(({ id }) => id)).toEqual(['ann', 'bob', 'cat']);
    expect(catalog.problems.served[0].file).toBe('bad/manifest.json');
    expect(catalog.revisions).toEqual(built.revisions);
  });
});

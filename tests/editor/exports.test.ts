import { describe, expect, it } from 'vitest';
import { hashOf } from '$lib/game/identity';
import { mediaFinder, sourcesOf } from '$lib/library/publish';
import { findCharacters } from '$lib/library/scan';
import { zipTree } from '$lib/library/zip';
import { readDraft, uprooted } from '$lib/workshop/edit/draft';
import { zipOf } from '$lib/workshop/edit/zip';
import { isSame, withChanges } from '$lib/workshop/edit/files';
import { objectPaths, readObject, setValues } from '$lib/workshop/edit/lf2/object';
import { outlineOf } from '$lib/workshop/edit/lf2/outline';
import { folderTree } from '../support/lf2';
import { hasReference, reference } from '../support/reference';
import { deciphered, NOISE_BYTES } from './cipher';

/** Each character of a folder, as the Workshop copies it. */
async function copiesIn(folder: string) {
  const tree = folderTree(folder);
  const { characters } = await findCharacters(tree, { skipImages: true });
  const mediaOf = mediaFinder(tree);
  const read = new Map<string, Uint8Array>();
  const copies = [];
  for (const found of characters) {
    const paths = sourcesOf(found, mediaOf(found));
    for (const path of paths) if (!read.has(path)) read.set(path, new Uint8Array(await tree.read(path)));
    copies.push({
      found,
      ...uprooted({ files: new Map(paths.map((path) => [path, read.get(path)!])), path: found.path }),
    });
  }
  expect(copies.length).toBeGreaterThan(0);
  return copies;
}

const plainOf = (path: string, bytes: Uint8Array) =>
  Buffer.from(/\.dat$/i.test(path) ? deciphered(bytes) : bytes).toString('latin1');

/** The editor's filler is unset, and a number has 32 bits. */
const asRead = (word = '') =>
  Math.min(Math.max(parseInt(word.replace('-842150451', '')) || 0, -(2 ** 31)), 2 ** 31 - 1);

const NEW_WAIT = 4321;

describe('the bundled fighters', () => {
  it('come back from an exported zip as they were', async () => {
    for (const { found, files, path } of await copiesIn('characters')) {
      expect(path).toMatch(/^(data\/\w+\.txt)?$/);
      const { characters } = await findCharacters(zipTree(zipOf(files, 'copy')), { skipImages: true });
      const back = characters.find((each) => each.path === path)!;
      expect(hashOf(back.data)).toBe(hashOf(found.data));
      expect(back.images).toHaveLength(found.images.length);
    }
  });
});

describe.skipIf(!hasReference).each(['original', 'mod', 'converted'])(
  'every character of %s',
  (collection) => {
    let copies: ReturnType<typeof copiesIn>;
    const all = () => (copies ??= copiesIn(reference(`lf2/${collection}`)));

    it('plays the same as a copy', async () => {
      for (const { found, ...copy } of await all()) {
        expect(hashOf((await readDraft(copy)).found!.data), found.path).toBe(hashOf(found.data));
      }
    }, 60_000);

    it('is exported with an edited field differing in that value alone', async () => {
      for (const { files, path } of await all()) {
        const source = files.get(path)!;
        const { frames } = readObject(source)!;
        const { number, wait } = frames.findLast((frame) => frame.wait > 0)!;
        const edited = withChanges(files, [[path, setValues(source, { frame: number }, { wait: NEW_WAIT })]]);
        // Packing the sheets and sounds of each would take most of the time, and they are compared below.
        const data = new Map([...edited].filter(([each]) => /\.(dat|txt|js)$/i.test(each)));
        const zip = zipTree(zipOf(data, 'copy'));
        const exported = await zip.read(path);

        const [before, after] = plainOf(path, exported).split(String(NEW_WAIT));
        expect(before, path).toMatch(/wait:\s*$/);
        expect(`${before}${wait}${after}` === plainOf(path, source), path).toBe(true);
        expect(exported.slice(0, NOISE_BYTES)).toEqual(source.slice(0, NOISE_BYTES));
        expect(readObject(exported)!.frames.find((frame) => frame.number === number)!.wait).toBe(NEW_WAIT);
        for (const [other, bytes] of files) {
          const now = data.has(other) ? await zip.read(other) : edited.get(other);
          expect(isSame(bytes, now), other).toBe(other !== path);
        }
      }
    }, 60_000);

    it.skipIf(collection === 'converted')(
      'has each value where the editor looks for it',
      async () => {
        const objects = new Map(
          (await all()).flatMap(({ files }) =>
            objectPaths(files).map((path) => [files.get(path)!, path] as const),
          ),
        );
        for (const [bytes, path] of objects) {
          const outline = outlineOf(plainOf(path, bytes));
          const valueOf = (part: { fields: Map<string, { words: { text: string }[] }> }, key: string) =>
            asRead(part.fields.get(key)?.words[0]?.text);
          const read = readObject(bytes)!.frames;
          const found = read.map(({ number }) => {
            const frame = outline.frames.get(number)!;
            const xsOf = (name: string) =>
              frame.blocks.filter((it) => it.name === name).map((it) => valueOf(it, 'x'));
            return [valueOf(frame, 'next'), valueOf(frame, 'dvx'), xsOf('itr'), xsOf('bdy')];
          });
          const expected = read.map(({ next, dvx, itr, bdy }) => [
            next,
            dvx,
            itr.map(({ x }) => x),
            bdy.map(({ x }) => x),
          ]);
          expect(JSON.stringify(found), path).toBe(JSON.stringify(expected));
        }
      },
      60_000,
    );
  },
);

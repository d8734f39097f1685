import { packAtlas, type AtlasPage } from '$lib/library/atlas';
import { imagesByLook } from '$lib/library/looks';
import { blankPixels, copyPixels } from '$lib/library/pixels';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodeCanvases } from '../../src/build/canvases';
import { memoryTree } from '../support/tree';
import { bmp, png, type Files } from './samples';

const exact = nodeCanvases(100);
const pack = (files: Files) => packAtlas(Object.keys(files), memoryTree(files), exact);
const pathsOf = (pages: AtlasPage[]) => pages.map(({ pictures }) => pictures.map(([path]) => path));

/** Each image as a page would draw it. */
async function unpack(pages: AtlasPage[]) {
  const images = new Map();
  for (const { bytes, pictures } of pages) {
    const page = (await exact.decode(bytes))!;
    for (const [path, x, y, w, h, left, top, width, height] of pictures) {
      images.set(path, blankPixels(width, height));
      copyPixels(page, { x, y, w, h }, images.get(path), left, top);
    }
  }
  return images;
}

describe('the atlas packer', () => {
  test('gives back every image exactly', () => {
    const side = fc.nat(12);
    const image = fc.tuple(fc.constantFrom('#ff0000', '#123456'), fc.tuple(side, side, side, side));
    return fc.assert(
      fc.asyncProperty(fc.array(image, { minLength: 1 }), async (images) => {
        const files = images.map(
          ([color, rect], n) => [`clip${n % 3}/${n}.png`, png(color, rect, 16, 20)] as const,
        );
        const unpacked = await unpack(await pack(Object.fromEntries(files)));
        for (const [path, file] of files) {
          expect(
            Buffer.compare(
              Buffer.from(unpacked.get(path).data),
              Buffer.from((await exact.decode(file))!.data),
            ),
          ).toBe(0);
        }
      }),
      { numRuns: 25 },
    );
  });

  test('trims margins, and stores one picture once wherever it stands', async () => {
    const [{ pictures }] = await pack({
      'a.png': png('#f00', [5, 6, 7, 8]),
      'b.png': png('#f00', [30, 40, 7, 8]),
    });
    const [, x, y] = pictures[0];
    expect(pictures).toEqual([
      ['a.png', x, y, 7, 8, 5, 6, 80, 160],
      ['b.png', x, y, 7, 8, 30, 40, 80, 160],
    ]);
  });

  test('gives the first clip and each look their own pages', async () => {
    const paths = [
      'idle/frames@geared/0.png',
      'idle/frames@geared/1.png',
      'jab/frames/0.png',
      'idle/frames/0.png',
    ];
    const pages = await pack(Object.fromEntries(paths.map((path, n) => [path, png(`#00${n}`)])));
    expect(pathsOf(pages)).toEqual([paths.slice(0, 2), [paths[2]], [paths[3]]]);
  });

  test('clears exact black in a BMP only, whatever the files are called', async () => {
    const images = await unpack(
      await pack({ 'a.png': bmp(2, 1, (x) => [0, 0, x]), 'b.bmp': png('#000', [0, 0, 1, 1], 1, 1) }),
    );
    expect([...images.get('a.png').data]).toEqual([0, 0, 0, 0, 0, 0, 1, 255]);
    expect([...images.get('b.bmp').data]).toEqual([0, 0, 0, 255]);
  });

  test('leaves out what is no image', async () => {
    expect(pathsOf(await pack({ 'a.bmp': '<html>', 'b.png': png() }))).toEqual([['b.png']]);
  });
});

describe('looks', () => {
  test('the first holds the base frames that it borrows', () => {
    const geared = ['idle/frames@geared/0.png', 'jab/frames/0.png'];
    const torn = ['idle/frames@torn/0.png', 'jab/frames@torn/0.png'];
    expect(imagesByLook([...geared, 'idle/frames/0.png', ...torn])).toEqual([
      geared,
      ['idle/frames/0.png'],
      torn,
    ]);
  });

  test('sheets are all one look', () => {
    expect(imagesByLook(['sprite/a.bmp', 'sprite/b.bmp'])).toEqual([['sprite/a.bmp', 'sprite/b.bmp']]);
  });
});

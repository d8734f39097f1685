import { LIMITS } from '$lib/game/limits';
import { InputError } from '$lib/game/problem';
import { zipTree } from '$lib/library/zip';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { bytesOf, zipOf } from './samples';

/** Offsets in an entry of the zip's directory. */
const FIELD = { flags: 8, method: 10, size: 24 };

function altered(zip: Uint8Array, field: keyof typeof FIELD, value: number) {
  const copy = Buffer.from(zip);
  copy.writeUIntLE(value, copy.lastIndexOf('PK\x01\x02') + FIELD[field], field === 'size' ? 4 : 2);
  return copy;
}

describe('a zip as a file tree', () => {
  test('gives back each file, stored or deflated', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.uint8Array(), { minLength: 1 }),
        fc.constantFrom(0, 9),
        async (contents, level) => {
          const tree = zipTree(
            zipSync(Object.fromEntries(contents.map((bytes, n) => [`é${n}`, bytes])), { level }),
          );
          expect(tree.paths).toHaveLength(contents.length);
          for (const [n, bytes] of contents.entries()) {
            expect(tree.size(`é${n}`)).toBe(bytes.length);
            expect(await tree.read(`é${n}`)).toEqual(bytes);
          }
        },
      ),
    ));

  test('inflates a large file whole', async () => {
    const text = Array.from({ length: 100_000 }, (_, n) => n * n).join();
    expect(new TextDecoder().decode(await zipTree(zipOf({ text })).read('text'))).toBe(text);
  });

  test('drops an extra top folder and what macOS adds, and takes backslashes', () => {
    const zip = zipOf({
      'Mod v2/': '',
      'Mod v2\\data\\a.dat': '',
      './Mod v2/b': '',
      '__MACOSX/Mod v2/._b': '',
      '.DS_Store': '',
    });
    expect(zipTree(zip).paths).toEqual(['b', 'data/a.dat']);
  });

  test('keeps a top folder that is a game’s data', () => {
    expect(zipTree(zipOf({ 'Data/a.dat': '' })).paths).toEqual(['Data/a.dat']);
  });

  test.each(['../a', 'a/../../b', 'a\\..\\b'])('refuses the path %s', (path) => {
    expect(() => zipTree(zipOf({ [path]: '' }))).toThrow(/leads out of the zip/);
  });

  test('refuses too much before inflating any', () => {
    const zip = altered(zipOf({ a: 'a' }), 'size', LIMITS.importBytes + 1);
    expect(() => zipTree(zip)).toThrow(/limit of 1 GB/);
  });

  test('refuses too many files', () => {
    const files = Array.from({ length: LIMITS.importFiles + 1 }, (_, n) => [`f${n}`, new Uint8Array()]);
    expect(() => zipTree(zipSync(Object.fromEntries(files), { level: 0 }))).toThrow(/limit of 50,000 files/);
  });

  test.each([10, 2_000_000])('refuses a file of a million bytes that declares %d', async (size) => {
    const tree = zipTree(altered(zipOf({ a: new Uint8Array(1_000_000) }), 'size', size));
    await expect(tree.read('a')).rejects.toThrow(/a is damaged/);
  });

  test('names a password or another compression as the cause', () => {
    expect(() => zipTree(altered(zipOf({ a: 'a' }), 'flags', 1))).toThrow(/password/);
    expect(() => zipTree(altered(zipOf({ a: 'a' }), 'method', 14))).toThrow(/not compressed with Deflate/);
  });

  test('finds a changed byte by its checksum', async () => {
    const zip = Buffer.from(zipSync({ a: bytesOf('"damage": 30') }, { level: 0 }));
    zip.write('9', zip.indexOf(': 30') + 2);
    await expect(zipTree(zip).read('a')).rejects.toThrow(/a is damaged/);
  });

  test.each([0, 9] as const)('gives the start of a file, packed at level %d', async (level) => {
    const tree = zipTree(zipSync({ long: bytesOf('abc'.repeat(99_999)), short: bytesOf('ab') }, { level }));
    expect([await tree.peek!('long', 4), await tree.peek!('short', 4)]).toEqual(['abca', 'ab'].map(bytesOf));
  });

  test('refuses files that share their bytes', () => {
    const zip = Buffer.from(zipSync({ a: new Uint8Array(999) }, { level: 0 }));
    const [entry, end] = [zip.indexOf('PK\x01\x02'), zip.indexOf('PK\x05\x06')];
    const twice = Buffer.concat([zip.subarray(0, end), zip.subarray(entry)]);
    expect(() => zipTree(twice)).toThrow(/not a zip file/);
  });

  test('refuses a path that is absurdly deep', () => {
    expect(() => zipTree(zipOf({ [`${'a/'.repeat(65)}b`]: '' }))).toThrow(/limit of .* 64 folders/);
  });

  test('says so when it is cut short or is no zip', () => {
    for (const bytes of [zipOf({ a: 'a' }).slice(0, -5), bytesOf(''), bytesOf('<html>'.repeat(20_000))]) {
      expect(() => zipTree(bytes)).toThrow(/not a zip file, or it is cut short/);
    }
  });

  test('meets any damaged byte with a message', () => {
    const zip = zipOf({ a: 'some text '.repeat(9), 'b/c': 'more' });
    return fc.assert(
      fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
        try {
          const tree = zipTree(zip.with(at, byte));
          for (const path of tree.paths) await tree.read(path);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 1000 },
    );
  });
});

import CRC32 from 'crc-32';
import { describe, expect, test } from 'vitest';
import { hashOf } from '$lib/game/identity';
import { findCharacters } from '$lib/library/scan';
import { openUploads } from '$lib/library/upload';
import { memoryTree } from '../support/tree';
import { bytesOf, foitinFolder, inside, type Files } from './samples';

/* Zips are written here byte by byte, since each packer has habits that fflate's writer lacks. */

type Field = [bytes: 1 | 2 | 4 | 8, value: number];

function record(...parts: (Field | Uint8Array)[]) {
  return Buffer.concat(
    parts.map((part) => {
      if (!Array.isArray(part)) return part;
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(part[1]));
      return bytes.subarray(0, part[0]);
    }),
  );
}

const crcOf = (bytes: Uint8Array): Field => [4, CRC32.buf(bytes) >>> 0];
const zeros = (length: number) => new Uint8Array(length);
const extra = (id: number, content: Uint8Array) => record([2, id], [2, content.length], content);

interface Habits {
  name?: (path: string) => Uint8Array;
  unicodeField?: boolean;
  /** Sizes follow each file, and its header has none. */
  streamed?: boolean;
  zip64?: boolean;
  comment?: string;
}

function pack(files: Files, { name = bytesOf, unicodeField, streamed, zip64, comment = '' }: Habits) {
  const narrow = (value: number): Field => [4, zip64 ? 0xffffffff : value];
  let [body, directory] = [record(), record()];
  for (const [path, content] of Object.entries(files)) {
    const [written, bytes, at] = [name(path), bytesOf(content), body.length];
    const size = bytes.length;
    const extras = record(
      unicodeField ? extra(0x7075, record([1, 1], crcOf(written), bytesOf(path))) : zeros(0),
      zip64 ? extra(1, record([8, size], [8, size], [8, at])) : zeros(0),
    );
    const start = record([2, 45], [2, streamed ? 8 : 0], zeros(6));
    const sizes = record(crcOf(bytes), narrow(size), narrow(size));
    const lengths = record([2, written.length], [2, extras.length]);
    const header = record([4, 0x04034b50], start, streamed ? zeros(12) : sizes, lengths, written, extras);
    body = record(body, header, bytes, streamed ? record([4, 0x08074b50], sizes) : zeros(0));
    const entry = record([4, 0x02014b50], [2, 45], start, sizes, lengths, zeros(10), narrow(at));
    directory = record(directory, entry, written, extras);
  }
  const count = Object.keys(files).length;
  const end64 = record(
    record(
      [4, 0x06064b50],
      [8, 44],
      zeros(12),
      [8, count],
      [8, count],
      [8, directory.length],
      [8, body.length],
    ),
    record([4, 0x07064b50], [4, 0], [8, body.length + directory.length], [4, 1]),
  );
  const entries: Field = [2, zip64 ? 0xffff : count];
  const end = record(
    [4, 0x06054b50],
    zeros(4),
    entries,
    entries,
    narrow(directory.length),
    narrow(body.length),
  );
  return record(body, directory, zip64 ? end64 : zeros(0), end, [2, comment.length], bytesOf(comment));
}

const CLEAN = Object.fromEntries(
  Object.entries(foitinFolder('ann')).map(([path, content]) => [
    path.replace('jab', 'épée'),
    typeof content === 'string' ? content.replace('jab', 'épée') : content,
  ]),
);
const WRAPPED = inside('Ann v2', CLEAN);

/** In the code pages of Western Windows, é is 0x82. */
const western = (path: string) => Buffer.from(path.replaceAll('é', '\x82'), 'latin1');

async function open(zip: Uint8Array) {
  const { tree, problems } = await openUploads([{ path: 'ann.ZIP', file: new Blob([zip as BlobPart]) }]);
  const found = await findCharacters(tree);
  return { characters: found.characters, problems: [...problems, ...found.problems] };
}

describe('a zip gives the character of the clean folder', async () => {
  const [clean] = (await findCharacters(memoryTree(CLEAN))).characters;
  const forks = { '__MACOSX/Ann v2/._manifest.json': '?', 'Ann v2/.DS_Store': '?', 'Ann v2/': '' };

  test.each<[string, Files, Habits]>([
    ['macOS', { ...forks, ...WRAPPED }, { name: (path) => bytesOf(path.normalize('NFD')), streamed: true }],
    ['PowerShell', WRAPPED, { name: (path) => bytesOf(path.replaceAll('/', '\\')) }],
    ['7-Zip', WRAPPED, { name: western, unicodeField: true }],
    ['a packer that always writes zip64', WRAPPED, { zip64: true }],
    ['a code host, with a comment', inside('ann-main/characters', WRAPPED), { comment: 'f'.repeat(40) }],
    ['a packer that keeps absolute paths', inside('/home/me', WRAPPED), {}],
    ['Windows, with a top folder that is not ASCII', inside('é', foitinFolder('x')), { name: western }],
  ])('from %s', async (packer, files, habits) => {
    const { characters, problems } = await open(pack(files, habits));
    expect(problems).toEqual([]);
    expect(characters[0].images).toHaveLength(clean.images.length);
    if (!packer.startsWith('Windows')) expect(hashOf(characters[0].data)).toBe(hashOf(clean.data));
  });

  test('from Windows, with a word on the names that it had to guess', async () => {
    const { characters, problems } = await open(pack(WRAPPED, { name: western }));
    expect(characters[0].data).toEqual(clean.data);
    expect(problems).toMatchObject([
      { severity: 'warning', file: 'moves/épée/data.json', message: expect.stringContaining('encoded') },
    ]);
  });
});

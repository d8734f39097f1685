import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '$lib/game/problem';
import { compileCharacter } from '$lib/library/rulesets';
import { ArchiveWriter } from '$lib/replay/archive';
import { readReplayFile, writeReplayFile } from '$lib/replay/file';
import { bytesOf, inside, png, zipOf } from '../library/samples';
import { among, bytesIn, tester, twoJabs, UNBUNDLED } from './samples';

const PICTURE = png();

const costumeWith = (picture: Uint8Array) => ({
  manifest: {
    data: tester.data,
    pages: [],
    loose: [
      ['idle.png', 'first'],
      ['jab.png', 'second'],
    ],
  },
  portrait: null,
  read: async () => picture,
});

const fileWith = async (picture = PICTURE) =>
  bytesIn(await writeReplayFile(twoJabs(), UNBUNDLED, [costumeWith(picture)]));

async function open(bytes: Uint8Array, ...known) {
  const pictures = new Map();
  async function dress({ manifest, read }) {
    for (const [path, file] of manifest.loose) pictures.set(path, await read(file));
    return compileCharacter(manifest.data);
  }
  return { ...(await readReplayFile(bytes, { find: among(...known), dress })), pictures };
}

describe('a replay file', () => {
  it('brings the take and the art, each picture stored once', async () => {
    const file = await fileWith();
    const { take, tick, pictures } = await open(file);
    expect([take.tracks, tick]).toEqual([twoJabs().take.tracks, 16]);
    expect([...pictures]).toEqual([
      ['idle.png', PICTURE],
      ['jab.png', PICTURE],
    ]);
    // The label, the index and one picture.
    expect(Object.keys(unzipSync(file))).toHaveLength(3);
  });

  it("gives way to the recipient's own copy of a character", async () => {
    const { take, pictures } = await open(await fileWith(), tester);
    expect(take.setup.characters[0]).toBe(tester);
    expect(pictures.size).toBe(0);
  });

  it('opens after being unpacked into a folder and zipped again', async () => {
    const again = zipOf({ ...inside('jabs', unzipSync(await fileWith())), 'jabs/.DS_Store': 'x' });
    expect((await open(again)).pictures.size).toBe(2);
  });

  it('is refused when cut, and is either refused or unharmed by a changed byte', async () => {
    const file = await fileWith();
    const { take } = await open(file);
    for (let at = 0; at < file.length; at += 23) {
      await expect(open(file.subarray(0, at))).rejects.toThrow(InputError);
      const opened = await open(file.with(at, file[at] ^ 0x10)).catch((error) => error);
      if (opened instanceof InputError) continue;
      expect([opened.take.tracks, opened.pictures.get('jab.png')]).toEqual([take.tracks, PICTURE]);
    }
  });

  it('is refused for a picture past the limit, from its header', async () => {
    const huge = PICTURE.slice();
    new DataView(huge.buffer).setUint32(16, 20_000);
    await expect(open(await fileWith(huge))).rejects.toThrow(/20000 x 160 px; the limit/);
  });

  it('is told from other files', async () => {
    const backup = await bytesIn(new ArchiveWriter().finish('backup', {}));
    const newer = zipSync({ 'framelab.json': bytesOf('{"kind":"replay","version":2,"index":""}') });
    await expect(open(backup)).rejects.toThrow(/it is a backup.*Restore it in the Library/);
    await expect(open(newer)).rejects.toThrow(/newer version/);
    await expect(open(zipOf({ 'a.txt': 'a' }))).rejects.toThrow(/not a Framelab replay file/);
    await expect(open(PICTURE)).rejects.toThrow(/not a Framelab replay file/);
  });
});

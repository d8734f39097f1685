import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { isError } from '$lib/game/problem';
import { artSchema } from '$lib/lf2/files/art';
import { unpackGameplay } from '$lib/lf2/files/packed';
import { referenceCollection, referenceLf2 } from '../support/lf2';
import { hasReference } from '../support/reference';

describe.skipIf(!hasReference)('real collections', { timeout: 60_000 }, () => {
  it.each([
    ['original', 24],
    ['converted', 3],
    ['mod', 94],
  ] as const)('opens all of %s', async (name, count) => {
    const { characters, problems } = await referenceCollection(name);
    expect(problems.filter(isError)).toEqual([]);
    expect(new Set(characters.map(({ data }) => data.id)).size).toBe(count);
    for (const { data, frames } of characters) {
      expect(unpackGameplay(data.gameplay).fighter.frames).toHaveLength(frames);
      expect(artSchema.parse(data.art).fighter.pics).toHaveLength(frames);
    }
    if (name === 'original')
      expect(problems.filter(({ message }) => /^(Images|Objects)/.test(message))).toEqual([]);
  });

  it("gives Davis his ball, the game's nine items and debris", async () => {
    const { fighter, objects } = unpackGameplay((await referenceLf2('original/data/davis.dat')).gameplay);
    expect(fighter).toMatchObject({ id: 11, header: { walking_speed: 5, dash_distance: 18 } });
    expect(objects.map(({ id }) => id)).toEqual([100, 101, 120, 121, 122, 123, 124, 150, 151, 207, 999]);
  });

  it("reads the same Bandit from the game's file and from F.LF's", async () => {
    const timings = async (path: string) => {
      const { header, frames } = unpackGameplay((await referenceLf2(path)).gameplay).fighter;
      return [
        header,
        frames.filter(({ number }) => number < 100).map(({ wait, next, bdy }) => [wait, next, bdy]),
      ];
    };
    expect(await timings('converted/data/bandit.js')).toEqual(await timings('original/data/bandit.dat'));
  });

  it('packs two characters small enough for a link', async () => {
    const pair = [
      await referenceLf2('original/data/davis.dat'),
      await referenceLf2('original/data/dennis.dat'),
    ];
    const bytes = deflateSync(strToU8(JSON.stringify(pair.map(({ gameplay }) => gameplay))), { level: 9 });
    expect((bytes.length * 4) / 3).toBeLessThan(12_000);
  });
});

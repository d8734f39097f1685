import { expect, it, vi } from 'vitest';
import { InputError, isError } from '$lib/game/problem';
import { lf2 } from '$lib/lf2';
import { readLf2 } from '$lib/lf2/files/read';
import { treeOf } from '../lf2-files/samples';
import { brawl } from '../lf2/brawl';
import { fuzz, FUZZ_TIMEOUT } from '../support/fuzz';
import { brokenGrammar, HERO, oddValues, saved, type Case } from './lf2-cases';

/** JSON would hide a number that is not finite. */
const finiteJson = (value: unknown) =>
  JSON.stringify(value, (key, each) => {
    if (typeof each === 'number' && !Number.isFinite(each)) throw new Error(`${key} is ${each}`);
    return each;
  });

/** A file is refused with an error, or else it survives storage, compiles, plays and can be drawn. */
async function readAndPlay(game: Case, ticks: number) {
  const { characters, problems } = await readLf2(treeOf(saved(game)), HERO);
  if (characters.length === 0) {
    expect(problems.some(isError)).toBe(true);
    throw new InputError('refused');
  }
  const compiled = (() => {
    try {
      return lf2.compile(JSON.parse(finiteJson(characters[0].data)));
    } catch (cause) {
      throw new Error('What was read does not compile', { cause });
    }
  })();
  const { match, world, snapshots } = brawl([compiled, compiled], ticks, 1, 50);
  for (const state of [...snapshots, world]) finiteJson(match.view(state));
}

it(
  'LF2 files with broken grammar are refused or play',
  async () => {
    const { tried, refused } = await fuzz(brokenGrammar, (game) => readAndPlay(game, 30), 300);
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThan(tried / 2);
  },
  FUZZ_TIMEOUT,
);

it(
  'LF2 games with odd values play',
  async () => {
    const { tried, refused } = await fuzz(oddValues, (game) => readAndPlay(game, 300), 25);
    expect(refused).toBeLessThan(tried / 2);
  },
  FUZZ_TIMEOUT,
);

it('a line separator in a define file writes nothing to the console', async () => {
  const warn = vi.spyOn(console, 'warn');
  const text = 'define({ bmp: { name: "A\u2028B", walking_speed: 4 }, frame: { 0: {} } })';
  expect((await readLf2(treeOf({ 'a.js': text }))).characters).toMatchObject([{ data: { name: 'A B' } }]);
  expect(warn).not.toHaveBeenCalled();
});

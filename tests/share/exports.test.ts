import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gifFrames } from '$lib/browser/clips/gif-frames';
import { searchReplays } from '$lib/browser/replays/search';
import { fileName } from '$lib/ui/share/file-name';

describe("a GIF's frames", () => {
  it('are one to a tick at 30 a second', () => {
    expect(gifFrames({ from: 5, to: 7 }, 30)).toEqual([
      { tick: 5, delay: 3 },
      { tick: 6, delay: 4 },
      { tick: 7, delay: 3 },
    ]);
  });

  it('last as long as the ticks do, with no delay that a viewer would stretch', () => {
    const rates = fc.constantFrom(60, 30, 15, 7.5);
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 600 }), rates, (ticks, rate) => {
        const frames = gifFrames({ from: 11, to: 10 + ticks }, rate);
        const total = frames.reduce((sum, { delay }) => sum + delay, 0);
        expect(Math.abs(total - (100 * ticks) / rate)).toBeLessThanOrEqual(0.5);
        expect(Math.min(...frames.map(({ delay }) => delay))).toBeGreaterThanOrEqual(2);
        expect([frames[0].tick, frames.at(-1)!.tick]).toEqual([11, 10 + ticks]);
        const steps = frames.slice(1).map(({ tick }, index) => tick - frames[index].tick);
        expect(steps.filter((step) => step < 1 || step > (rate > 50 ? 2 : 1))).toEqual([]);
      }),
    );
  });
});

it.each([
  ['5K, 6P > 236P', '5K, 6P 236P.gif'],
  ['../../.profile', 'profile.gif'],
  ['C:\\a|b?\n', 'C a b.gif'],
  ['photo\u202egnp.exe', 'photo gnp.exe.gif'],
  ['-rf', 'rf.gif'],
  ['NUL.txt', '_NUL.txt.gif'],
  [' ... ', 'replay.gif'],
  ['波動拳', '波動拳.gif'],
  ['🥊'.repeat(100), `${'🥊'.repeat(56)}.gif`],
])('the title %j names the file %j', (title, name) => {
  expect(fileName(title, '.gif')).toBe(name);
});

it('a search needs every word, anywhere, in any case and without accents', () => {
  const plain = { fighters: ['ALPHA'], game: 'FOITIN', moves: [], notes: [], isTrial: false };
  const replays = [
    { ...plain, title: 'Côté corner', moves: ['236P', '5K'] },
    { ...plain, title: 'Meaty', notes: ['Corner only (+2)'], isTrial: true },
  ];
  const found = (query: string) => searchReplays(replays, query).map(({ title }) => title);
  expect(found(' ')).toHaveLength(2);
  expect(found('CORNER alpha')).toHaveLength(2);
  expect(found('cote 5k, 236p')).toEqual(['Côté corner']);
  expect(found('(+2 trial')).toEqual(['Meaty']);
  expect(found('meaty 236P')).toEqual([]);
});

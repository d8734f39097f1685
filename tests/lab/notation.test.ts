import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '$lib/game/problem';
import { parseNotation } from '$lib/lab/notation';

const named = (moves: Record<string, string>) => ({
  data: { name: 'Tester' },
  actions: Object.entries(moves).map(([notation, move]) => ({ notation, move })),
});

const numpad = named({
  '5P': 'jab',
  '5K': 'kick',
  '2P': 'chop',
  '6P': 'straight',
  'j.K': 'air_kick',
  'P+K': 'throw',
  '236P': 'rush_palm',
  '[4]6P': 'bolt',
  '66': 'dash',
});
const arrows = named({
  A: 'punch 60',
  '>>A': 'run_attack 85',
  'D>A': 'blast 240',
  'D>A+A': 'blast 247',
  'D^J': 'leap 290',
});

/** Writes steps back in one fixed style. */
const read = (text: string, character = numpad) =>
  parseNotation(text, character)
    .map(({ action, joint, delayed, counter, whiff, hits }, index) => {
      const mark = index === 0 ? '' : joint === 'link' ? ', ' : ' > ';
      const move = `${counter ? 'CH ' : ''}${delayed ? 'dl.' : ''}${action.notation}${hits ? `(${hits})` : ''}`;
      return mark + (whiff ? `(${move})` : move);
    })
    .join('');

describe('notation', () => {
  it.each([
    ['5K, 6P > 236P', '5K, 6P > 236P'],
    ['  5k,6p>236p ', '5K, 6P > 236P'],
    ['K xx 236 P', '5K > 236P'],
    ['5Kxx236P', '5K > 236P'],
    ['2P~5P', '2P > 5P'],
    ['2P -> 5P → 6P', '2P > 5P > 6P'],
    ['2P 2P 5K', '2P, 2P, 5K'],
    ['jK, j.K, J.5k', 'j.K, j.K, j.K'],
    ['8j.K, 9jK', 'j.K, j.K'],
    ['Jab, rush palm, RUSH_PALM', '5P, 236P, 236P'],
    ['CH 5K, dl.6P, dl 2P, delay 5P', 'CH 5K, dl.6P, dl.2P, dl.5P'],
    ['ch chop', 'CH 2P'],
    ['2P > [4]6P', '2P > [4]6P'],
    ['5K(1) > 236P', '5K(1) > 236P'],
    ['5K, (5P), 66, p + k', '5K, (5P), 66, P+K'],
    ['CH 2P x3 > 236P', 'CH 2P, 2P, 2P > 236P'],
    ['2Px2, {5P > 6P} * 2', '2P, 2P, 5P > 6P, 5P > 6P'],
    ['[5P > 6P] x2', '5P > 6P, 5P > 6P'],
    ['5P/2P > 236P', '5P > 236P'],
    ['5K, 6P.', '5K, 6P'],
  ])('reads %s', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it.each([
    ['D>A', 'D>A'],
    ['a > d>a+a', 'A > D>A+A'],
    ['>>A, D ^ J', '>>A, D^J'],
    ['A >>A', 'A, >>A'],
    ['A > >>A', 'A > >>A'],
  ])("matches a game's own names first in %s", (text, expected) => {
    expect(read(text, arrows)).toBe(expected);
  });

  it.each([
    ['5P, 214K', 'no move “214K”'],
    ['poke', 'no move “poke”'],
    ['[2]8K', 'no move “[2]8K”'],
    ['5P,', 'A move is missing'],
    ['', 'A move is missing'],
    ['{5P > 6P', 'no “}”'],
    ['5P x999999999', 'at most 200 moves'],
    ['('.repeat(5000) + '5P' + ')'.repeat(5000), 'nest at most'],
  ])('names what is wrong with %.20s', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('gives steps or a clear error for any text', () => {
    const piece = fc.constantFrom(...'5P 2P j.K , > xx ( ) { } [ ] x3 dl CH (1) [4]6P / . İ'.split(' '), ' ');
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' })), (text) => {
        try {
          return parseNotation(text, numpad).length > 0;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { numRuns: 2000 },
    );
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '$lib/game/problem';
import { writeNotation } from '$lib/lab/combo/wording';
import { parseNotation } from '$lib/lab/notation';

const named = (moves: Record<string, string>) => ({
  data: { name: 'Tester' },
  actions: Object.entries(moves).map(([notation, move]) => ({ notation, move, inputs: [] })),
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

const read = (text: string, character = numpad) => writeNotation(parseNotation(text, character));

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
    ['8j.K, 9jK, nj.K', '8j.K, 9j.K, 8j.K'],
    ['5K jc j.K', '5K > jc j.K'],
    ['5K > jc9 > jK', '5K > jc 9j.K'],
    ['5K, microwalk, 2P, walk 5P', '5K, walk 2P, walk 5P'],
    ['AA 2P, PC 5K', 'AA 2P, CH 5K'],
    ['c.K, f.P, cr.P, st.K', '5K, 5P, 2P, 5K'],
    ['dash, PK, 236+P', '66, P+K, 236P'],
    ['[P], 236[P]', '5P, 236P'],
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
    ['５Ｋ，６Ｐ＞２３６Ｐ。', '5K, 6P > 236P'],
    ['“5K,\u00a06P\u2009–>\u200b236P”', '5K, 6P > 236P'],
    ['`5K、6P ⇒ 236P`', '5K, 6P > 236P'],
    ['\ufeff5K,\r\n6P\t=> rush‑palm', '5K, 6P > 236P'],
    ['2P〜5P › 6P --> 236P', '2P > 5P > 6P > 236P'],
    ['j.K ▷ 5P, j.K |> 2P', 'j.K, 5P, j.K, 2P'],
    ['5K, →P > ↓↘→+P', '5K, 6P > 236P'],
    ['⬇️ ↘️ ➡️ P, [←]→P, ↓+P', '236P, [4]6P, 2P'],
    ['5K→P', '5K > 5P'],
    ['5K xx QCF+P, qcf.P', '5K > 236P, 236P'],
    ['5K (1 hit) > 236P, 2P ×2', '5K(1) > 236P, 2P, 2P'],
  ])('reads %s', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  it.each([
    ['D>A', 'D>A'],
    ['a > d>a+a', 'A > D>A+A'],
    ['>>A, D ^ J', '>>A, D^J'],
    ['punch, Leap', 'A, D^J'],
    ['A >>A', 'A, >>A'],
    ['A > >>A', 'A > >>A'],
    ['D→A, D↑J, D + ↑ + J, D+>+A', 'D>A, D^J, D^J, D>A'],
    ['DFA, DRA, DUJ', 'D>A, D>A, D^J'],
  ])("matches a game's own names first in %s", (text, expected) => {
    expect(read(text, arrows)).toBe(expected);
  });

  it.each([
    ['5P, 214K', 'no move “214K”'],
    ['poke', 'no move “poke”'],
    ['[2]8K', 'no move “[2]8K”'],
    ['5P, ]P[', 'lets go of a button'],
    ['5P,', 'A move is missing'],
    ['', 'A move is missing'],
    ['{5P > 6P', 'no “}”'],
    ['5P x999999999', 'at most 200 moves'],
    ['{5P > 6P} x999999999', 'at most 200 moves'],
    ['{{{5P x99} x99} x99} x99', 'at most 200 moves'],
    [`5P x${'9'.repeat(400)}`, 'at most 200 moves'],
    ['('.repeat(4000) + '5P' + ')'.repeat(4000), 'nest at most'],
    ['5P/'.repeat(3000) + '5P', 'nest at most'],
    ['dl '.repeat(1e6), 'at most 10,000 characters'],
  ])('names what is wrong with %.20s', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('reads a follow-up by its key or by its full name', () => {
    const string = named({ A: 'first', 'A+A': 'second', 'A+A+A': 'third' });
    const presses = [[16], [16, 0, 16], [16, 0, 16, 0, 16]];
    for (const [index, inputs] of presses.entries())
      Object.assign(string.actions[index], { inputs, leadIn: inputs.length - 1 });
    for (const text of ['A > A > A', 'A > A+A > A+A+A']) expect(read(text, string)).toBe('A > A+A > A+A+A');
  });

  it('takes P for any punch, and PP for any two', () => {
    const strengths = named({ '5LP': 'jab', '236LP': 'ball', '236HP': 'fast ball', 'LP+HP': 'parry' });
    expect(read('LP > 236P, 236hp, PP', strengths)).toBe('5LP > 236LP, 236HP, LP+HP');
  });

  it('gives steps or a clear error for any text', () => {
    const piece = fc.constantFrom(
      ...'5P 2P j.K , > xx ( ) { } [ ] x3 dl CH jc walk 8 (1) [4]6P / . İ'.split(' '),
      ' ',
    );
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

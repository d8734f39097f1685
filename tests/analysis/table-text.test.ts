import { csvParse } from 'd3-dsv';
import { expect, it } from 'vitest';
import { frameTable, rowOf } from '$lib/analysis/frame-table';
import { toCsv, toMarkdown, toWiki } from '$lib/analysis/table-text';
import { attack, foitinCharacter } from '../support/foitin';

/** +8 on hit and -2 on block. */
const row = rowOf(frameTable(foitinCharacter({}, { jab: attack() }))[0]);
const named = (move) => [{ ...row, move }];

it('writes CSV figures as plain numbers', () => {
  const [parsed] = csvParse(toCsv([{ ...row, reach: null }]));
  expect(parsed).toMatchObject({
    move: 'jab',
    input: '5P',
    onHit: '8',
    onBlock: '-2',
    knockdown: 'false',
    reach: '',
  });
});

it.each(['=1+1', '+3', '-2+3', '@SUM(A1)', ' =1', '1-6', '2E3'])('keeps %s text in a spreadsheet', (name) => {
  expect(csvParse(toCsv(named(name)))[0].move).toBe(`'${name}`);
});

it('keeps commas and quotes in one CSV cell', () => {
  expect(csvParse(toCsv(named('a, "b"')))[0].move).toBe('a, "b"');
});

it('escapes wiki markup', () => {
  const line = toWiki(named("{{x}}||[[y]]<b>''z''~~~~ http://a")).split('\n')[3];
  const [input, move, ...figures] = line.split(' || ');
  expect(input).toBe('| 5P');
  expect(move).not.toMatch(/[{}|[\]<>~']|:\//);
  expect(move.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(
    "{{x}}||[[y]]<b>''z''~~~~ http://a",
  );
  expect(figures.slice(0, 7)).toEqual(['5', '3', '10', '17', '50', '+8', '-2']);
});

it('escapes Markdown, and leaves ordinary names alone', () => {
  expect(toMarkdown(named('a|*b*[c](d)<i>_e_'))).toContain('| a\\|\\*b\\*\\[c\\](d)\\<i\\>\\_e\\_ |');
  expect(toMarkdown(named('rush_palm'))).toContain('| 5P | rush_palm | 5 | 3 | 10 | 17 | 50 | +8 | -2 |');
});

it.each([toCsv, toWiki, toMarkdown])('spells out control codes', (write) => {
  expect(write(named('a\u001b\nb'))).toMatch(/a\\+u001b\\+u000ab/);
});

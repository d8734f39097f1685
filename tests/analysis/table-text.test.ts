import { csvParse } from 'd3-dsv';
import fc from 'fast-check';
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

it.each([
  '＝1+1',
  '\u00a0=1',
  '-A1',
  '007',
  '1/2',
  '5%',
  'TRUE',
  'false',
  'Mar 1',
  '1-jan',
  '#N/A',
  '$5',
  '(5)',
  '.5',
])('keeps %s from becoming a formula, number, date, truth or error', (name) =>
  expect(csvParse(toCsv(named(name)))[0].move).toBe(`'${name}`),
);

it('keeps a spreadsheet that splits on semicolons or tabs from finding a formula', () => {
  const [, line] = toCsv(named('a;=1+1;\t=2')).split('\n');
  for (const piece of line.split(/[;\t]/)) expect(piece).not.toMatch(/^\s*[=+@-]/);
});

it.each(['ISBN 0306406152', 'RFC 1', 'PMID 1'])('keeps a wiki from linking %s', (name) => {
  expect(toWiki(named(name))).not.toContain(name);
});

it.each(['昇龍拳', 'ضربة قوية', 'Überschlag', '👊 mar', 'marathon 1', '2K'])('leaves %s as it is', (name) => {
  expect(csvParse(toCsv(named(name)))[0].move).toBe(name);
  for (const write of [toWiki, toMarkdown]) expect(write(named(name))).toContain(`| ${name} |`);
});

it('keeps any name in its own cell', () => {
  const unit = fc.constantFrom(...'a1 =+-@,;"\'|\\`*_[]{}<>!~&#:\t\r\n\u202e\u001b龍');
  const property = fc.property(fc.string({ unit, minLength: 1 }), (name) => {
    const [parsed, ...others] = csvParse(toCsv(named(name)));
    expect([parsed.onBlock, others]).toEqual(['-2', []]);
    expect(parsed.move).not.toMatch(/^\s*[=+@-]/);

    const wiki = toWiki(named(name)).split('\n');
    expect([wiki.length, wiki[3].split('||')[2]]).toEqual([6, ' 5 ']);
    const markdown = toMarkdown(named(name)).split('\n');
    expect([markdown.length, markdown[2].replace(/\\./g, '').split('|')[3]]).toEqual([4, ' 5 ']);
  });
  fc.assert(property);
});

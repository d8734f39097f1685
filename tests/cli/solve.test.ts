import { expect, test } from 'vitest';
import { attack, foitinFiles } from '../support/foitin';
import { workFolder } from './command';

const KICK_AND_JAB = { normals: { P: 'jab', K: 'kick' } };

const { framelab, json } = workFolder({
  // The kick is +6, and the jab starts in 5.
  ...foitinFiles(
    KICK_AND_JAB,
    { kick: attack({ startup: 9, hitstun: 18, damage: 60 }), jab: attack({ hitstun: 12 }) },
    'linker',
  ),
  ...foitinFiles({}, { jab: attack() }, 'looper'),
  ...foitinFiles({}, { jab: attack({ hitboxes: { '5-7': [[120, -300, 80, 300]] }, hitstun: 1 }) }, 'archer'),
});

test('lists the best first, each with a link that plays it', () => {
  const { complete, combos } = json('solve', 'linker');
  expect(complete).toBe(true);
  expect(combos).toMatchObject([
    { notation: '5K, 5P', damage: 110, hits: 2, infinite: false, windows: [2] },
    { notation: '5K' },
    { notation: '5P' },
  ]);
  expect(json('run', combos[0].link).hits).toMatchObject([
    { move: 'kick', damage: 60, combo: 1 },
    { move: 'jab', damage: 50, combo: 2 },
  ]);
});

test('keeps to its constraints', () => {
  const best = (...flags: string[]) => json('solve', 'linker', ...flags).combos[0].notation;
  expect(best('--starter', 'jab')).toBe('5P');
  expect(best('--max-hits', '1')).toBe('5K');
  expect(best('--min-window', '3', '--corner', '--against', 'alpha')).toBe('5K');
});

test('shows an infinite and its loop', () => {
  expect(json('solve', 'looper').combos[0]).toMatchObject({ infinite: true, loop: '5P' });
  expect(framelab(['solve', 'looper']).stdout).toMatch(/infinite .* \(loop: 5P\)/);
});

test('steps back when nothing hits from point-blank range', () => {
  const { stdout, stderr } = framelab(['solve', 'archer']);
  expect(stderr).toContain('starts from 200 px');
  expect(stdout).toContain('5P');
});

test('says when it ran out of time', () => {
  const { stdout, stderr } = framelab(['solve', 'charlie', '--seconds', '0.001', '--json']);
  expect(JSON.parse(stdout).complete).toBe(false);
  expect(stderr).toContain('Out of time');
});

test.each([
  [['--starter', '9X'], 1, 'has no move “9X”'],
  [['--against', 'ember'], 1, '--against needs a character from FOITIN'],
  [['--distance', '10'], 1, 'from 60 to 1600 px'],
  [['--max-hits', '0'], 2, '1 or more'],
  [['--rank', 'style'], 2, 'damage, carry, advantage, ease'],
])('refuses %j', (flags, status, message) => {
  expect(framelab(['solve', 'linker', ...flags])).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

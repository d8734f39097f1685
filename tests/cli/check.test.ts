import { expect, test } from 'vitest';
import { fighter, frame } from '../lf2-files/samples';
import { foitinFiles, JAB } from '../support/foitin';
import { workFolder } from './command';

const { hitstun, ...unstunning } = JAB;
const mod = Array.from({ length: 40 }, (_, n) => [`mod/${n}.txt`, fighter(frame(0, n ? '' : 'wiat: 3'))]);
const { framelab, json } = workFolder({
  ...Object.fromEntries(mod),
  ...foitinFiles({}, {}, 'clean'),
  ...foitinFiles({}, { jab: { ...unstunning, hitsun: hitstun } }, 'slip'),
  ...foitinFiles({ health: undefined, helth: 900 }, {}, 'broken'),
  'hero.rar': 'Rar!',
});

test('check shows a few of each kind of warning, and JSON has them all', () => {
  const { stdout, stderr } = framelab(['check', 'mod']);
  expect(stdout).toContain('40 characters, 0 errors, 41 warnings');
  expect(stderr.match(/Standard frames/g)).toHaveLength(2);
  expect(stderr).toMatch(/and 38 more of this kind\n.*did you mean wait/);
  expect(json('check', 'mod').problems).toHaveLength(41);
});

test('check --all shows every warning', () => {
  expect(framelab(['check', 'mod', '--all']).stderr.match(/^warning/gm)).toHaveLength(41);
});

test('frames warns of a slip that changes its figures, and of nothing else', () => {
  expect(framelab(['frames', 'clean'])).toMatchObject({ status: 0, stderr: '' });
  expect(framelab(['frames', 'slip'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: slip.moves.jab.data\.json:1: hitsun: .*"hitstun"\?\n$/),
  });
});

test.each([
  ['broken', /helth: .*did you mean "health"/],
  ['hero.rar', /hero\.rar: of archives only a zip/],
])('frames %s names the cause', (path, message) => {
  expect(framelab(['frames', path])).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

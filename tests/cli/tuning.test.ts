import { expect, it } from 'vitest';
import { foitinFiles } from '../support/foitin';
import { poke } from '../tuning/cast';
import { workFolder } from './command';

const version = (folder: string, fields: object) =>
  foitinFiles({ normals: { P: 'jab', K: 'poke' } }, { poke: poke({ pushback: 0, ...fields }) }, folder);

const { framelab, json } = workFolder({
  ...version('old', { startup: 8 }),
  ...version('new', { startup: 8, hitstun: 15 }),
  ...version('endless', { hitstun: 17 }),
  'link.json': {
    ticks: 80,
    players: [
      {
        character: 'old',
        x: -35,
        inputs: [
          [1, 'K'],
          [19, ''],
          [1, 'P'],
        ],
      },
      { character: 'old', x: 35 },
    ],
  },
  'others.json': { ticks: 5, players: [{ character: 'alpha' }, { character: 'alpha' }] },
});

it('prints patch notes in Markdown, with the replays that it is given', () => {
  const { status, stdout, stderr } = framelab(['diff', 'old', 'new', 'link.json', 'others.json']);
  expect(status).toBe(0);
  expect(stdout).toContain('poke: on hit +6 → +3');
  expect(stdout).toContain('## Links lost\n\n- `5K, 5P`\n');
  expect(stdout).toContain('“link.json”, from tick 24: player 1 longest combo 2 → 1');
  expect(stderr).toContain('others.json');
});

it('prints JSON, and opens a short link to the old version', () => {
  const link = framelab(['link', 'link.json', '--short']).stdout.trim();
  expect(json('diff', 'old', 'new', link)).toMatchObject({
    links: { lost: [{ notation: '5K, 5P' }] },
    replays: { changed: [{ name: 'link 1', tick: 24 }] },
  });
});

it.each([
  [['diff', 'old', 'absent'], 1],
  [['diff', 'old', 'ember'], 1],
  [['diff', 'old'], 2],
])('ends %j with %i', (args, status) => {
  expect(framelab(args).status).toBe(status);
});

it('warns of an infinite only with --balance, and does not fail', () => {
  const checks = (...flags: string[]) =>
    json('check', 'endless', ...flags).problems.filter(({ check }) => check);
  expect(checks()).toEqual([]);
  expect(checks('--balance')).toMatchObject([
    { severity: 'warning', check: 'infinite', file: 'endless/manifest.json' },
  ]);
});

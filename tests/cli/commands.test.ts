import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { attack, foitinFiles } from '../support/foitin';
import { COMMAND, workFolder } from './command';

const jab = (character, ticks = 40) => ({
  version: 1,
  ticks,
  players: [
    { character, x: -45, inputs: [[1, 'P']] },
    { character, x: 45, dummy: { guard: 'all' } },
  ],
});

const { folder, write, framelab, json } = workFolder({
  ...foitinFiles({ name: 'MINE' }, {}, 'cast/mine'),
  ...foitinFiles(
    { id: 'slow', name: 'A\u001b[31m', normals: { P: 'sweep' } },
    { getup: { total: 45 }, sweep: attack({ knockdown: true }) },
    'cast/slow',
  ),
  ...foitinFiles({ health: 'lots' }, {}, 'broken'),
  'scenarios/jab.json': jab('../cast/mine'),
  'scenarios/long.json': jab('../cast/mine', 20_000),
  'scenarios/bundled.json': jab('alpha'),
  'scenarios/lf2.json': {
    ticks: 40,
    objects: [{ id: 110, x: 900 }],
    players: [
      { character: 'ember', x: 300, z: 200, mp: 100, inputs: [[1, 'D right A']] },
      { character: 'rime', health: 300, team: 2 },
    ],
  },
  'scenarios/typo.json': { ...jab('alpha'), refil: true },
});

describe('frames', () => {
  it('measures a folder, or a bundled character from anywhere', () => {
    const figures = {
      move: 'jab',
      input: '5P',
      startup: 6,
      active: 3,
      recovery: 14,
      total: 22,
      damage: 30,
      onHit: -2,
      onBlock: -8,
      knockdown: false,
    };
    expect(json('frames', 'cast/mine')).toMatchObject([figures]);
    expect(json('frames', 'alpha')).toContainEqual(expect.objectContaining(figures));
  });

  it('measures against another character', () => {
    expect(json('frames', 'cast/slow')[0]).toMatchObject({ knockdown: true, onHit: 75 - 12 });
    expect(json('frames', 'cast/slow', '--against', 'cast/mine')[0].onHit).toBe(50 - 12);
  });

  it.each([
    [[], /^5P +jab +6 +3 +14 +22 +30 +-2 +-8 /m],
    [['--csv'], /^jab,5P,6,3,14,22,30,-2,-8,false,/m],
    [['--markdown'], /^\| 5P \| jab \| 6 \| 3 \|/m],
    [['--wiki'], /^\| 5P \|\| jab \|\| 6 \|\| 3 /m],
  ])('prints a table with %j', (flags, row) => {
    expect(framelab(['frames', 'cast/mine', ...flags]).stdout).toMatch(row);
  });
});

describe('check', () => {
  it('lists a folder of characters, and exits 0 for mere warnings', () => {
    const { characters, problems } = json('check', 'cast');
    expect(characters).toMatchObject([
      { name: 'MINE', path: 'cast/mine', format: 'foitin' },
      { path: 'cast/slow' },
    ]);
    expect(problems.every(({ severity }) => severity === 'warning')).toBe(true);
  });

  it('exits 1 for an error, and still prints its JSON', () => {
    const { status, stdout } = framelab(['check', 'broken', '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).problems).toContainEqual(
      expect.objectContaining({
        severity: 'error',
        file: 'broken/manifest.json',
        message: expect.stringContaining('health'),
      }),
    );
  });

  it('lets no name drive the terminal', () => {
    const { stdout, stderr } = framelab(['check', 'cast/slow']);
    expect(stdout + stderr).not.toContain('\u001b');
  });
});

describe('run and link', () => {
  const blocked = { tick: 6, attacker: 1, move: 'jab', result: 'block', damage: 0, combo: 1, advantage: -8 };

  it("finds characters from the scenario's folder", () => {
    const { ticks, hits } = json('run', 'scenarios/jab.json');
    expect(ticks).toHaveLength(40);
    expect(hits).toMatchObject([blocked]);
    expect(framelab(['run', 'scenarios/jab.json']).stdout).toMatch(/^ +6 +P1 +jab +block +0 +1 +-8$/m);
  });

  it("plays LF2, with its players' settings and objects", () => {
    const [{ players, objects }] = json('run', 'scenarios/lf2.json').ticks;
    expect(players).toMatchObject([
      { x: 300, z: 200 },
      { x: 460, z: 200, health: 300, facing: 'left' },
    ]);
    expect(players[0].mp).toBeLessThan(100);
    expect(objects).toMatchObject([{ x: 900, z: 200 }]);
  });

  it('keeps only the end in a summary', () => {
    expect(json('run', 'scenarios/long.json', '--summary')).toMatchObject({
      ticks: [{ tick: 20_000 }],
      totals: { ticks: 20_000, players: [{ hits: 0, blocked: 1 }, { blocked: 0 }] },
    });
  });

  it('pipes a long trace whole', () => {
    expect(json('run', 'scenarios/long.json').ticks).toHaveLength(20_000);
  });

  it('stops quietly when its reader does', async () => {
    const child = spawn(process.execPath, [COMMAND, 'run', 'scenarios/long.json'], { cwd: folder });
    child.stdout.once('data', () => child.stdout.destroy());
    const [[status], errors] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
    expect([status, errors.join('')]).toEqual([0, '']);
  });

  it.each(['jab', 'bundled', 'lf2'])('makes a link that plays as %s.json does', (name) => {
    const { stdout } = framelab(['link', `scenarios/${name}.json`, '--base', 'https://example.com/lab']);
    expect(stdout).toMatch(/^https:\/\/example\.com\/lab\/#r=[\w-]+\n$/);
    expect(json('run', stdout.trim())).toEqual(json('run', `scenarios/${name}.json`));
  });

  it('names what a short link lacks, and plays it once told where to look', () => {
    const short = framelab(['link', 'scenarios/jab.json', '--short']).stdout;
    expect(framelab(['run', '-'], short)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('MINE'),
    });
    write({ 'short.txt': short });
    expect(json('run', 'short.txt', '--characters', 'cast').hits).toMatchObject([blocked]);
  });
});

describe('failure', () => {
  it.each([
    [['run', 'nowhere.json'], 1, 'nowhere.json: there is no such file'],
    [['run', 'cast'], 1, 'cast: it is a folder'],
    [
      ['run', 'scenarios/typo.json'],
      1,
      'scenarios/typo.json:1: refil: unknown field; did you mean "refill"?',
    ],
    [['run', 'https://example.com/#r=QUJD'], 1, 'cut short'],
    [['frames', 'nobody'], 1, 'nobody: there is no such file or folder'],
    [['frames', 'broken'], 1, 'broken/manifest.json'],
    [['frames', 'cast'], 1, 'it holds 2 characters'],
    [['frames', 'alpha', '--against', 'ember'], 1, '--against needs a character from FOITIN'],
    [['serve', 'nowhere', '--port', '0'], 1, 'nowhere: there is no such file or folder'],
    [[], 2, 'Usage'],
    [['frame', 'alpha'], 2, 'Did you mean frames?'],
    [['frames'], 2, 'missing required argument'],
    [['frames', 'alpha', '--csv', '--json'], 2, 'cannot be used with'],
    [['serve', '--port', 'many'], 2, '--port'],
    [['link', 'scenarios/jab.json', '--base', 'nowhere'], 2, '--base'],
  ])('of %j exits %i with a message and no stack trace', (args, status, message) => {
    const result = framelab(args);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { workFolder } from './command';

const FILE = resolve('tests/fixtures/ann-jabs.framelab');
const { folder, framelab, json } = workFolder();

it('runs a replay file, and the link that it makes of one', () => {
  const trace = json('run', FILE);
  expect(trace.hits).toMatchObject([
    { tick: 16, damage: 30 },
    { tick: 66, damage: 30 },
  ]);
  expect(json('run', framelab(['link', FILE]).stdout)).toEqual(trace);
});

it('names a replay file that is cut, and a backup that is given for one', () => {
  writeFileSync(join(folder, 'cut.framelab'), readFileSync(FILE).subarray(0, 900));
  expect(framelab(['run', 'cut.framelab'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cut\.framelab: .*cut short/),
  });
  const backup = resolve('tests/fixtures/everything.framelab-backup');
  expect(framelab(['run', backup]).stderr).toContain('it is a backup, not a replay file');
});

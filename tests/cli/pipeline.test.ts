import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { clip, JAB, STANDING } from '../pipeline/renders';
import { workFolder } from './command';

const { folder, write, framelab, json } = workFolder();

function contentsOf(name: string) {
  const paths = readdirSync(join(folder, name), { recursive: true, encoding: 'utf8' });
  const files = paths.filter((path) => statSync(join(folder, name, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, name, path), 'base64')]));
}

function writeRenders(name: string, idle = 'idle', jab = 'jab') {
  for (const [path, bytes] of Object.entries({ ...clip(idle, [STANDING]), ...clip(jab, JAB) })) {
    mkdirSync(dirname(join(folder, name, path)), { recursive: true });
    writeFileSync(join(folder, name, path), bytes);
  }
  return contentsOf(name);
}

describe('new', () => {
  it('makes a fighter that checks clean and has a combo', () => {
    const made = json(
      'new',
      'roster/mika',
      '--name',
      'Mika "Ace"',
      '--color',
      'E74',
      '--build',
      'slender',
      '--gear',
      'coat,ponytail',
    );
    expect(made).toMatchObject({ id: 'mika', name: 'Mika "Ace"' });
    expect(JSON.parse(readFileSync(join(folder, 'roster/mika/manifest.json'), 'utf8')).color).toBe('#ee7744');
    expect(json('check', 'roster/mika', '--balance')).toMatchObject({
      characters: [{ id: 'mika' }],
      problems: [],
    });
    expect(json('combo', 'roster/mika', made.combo)).toMatchObject({ combos: true, hits: 3 });
  });

  it('never overwrites', () => {
    write({ 'taken/notes.txt': 'mine' });
    const before = contentsOf('taken');
    for (const path of ['taken', 'taken/notes.txt']) {
      expect(framelab(['new', path])).toMatchObject({ status: 1, stderr: expect.stringContaining(path) });
    }
    expect(contentsOf('taken')).toEqual(before);
  });

  it.each([
    ['--color', 'reddish'],
    ['--build', 'huge'],
    ['--gear', 'jetpack'],
    ['--name', ' '],
  ])('refuses %s %s as bad usage', (...flag) => {
    expect(framelab(['new', 'never', ...flag]).status).toBe(2);
    expect(readdirSync(folder)).not.toContain('never');
  });
});

describe('pack', () => {
  it('adds the character beside the renders, and will not undo an edit to it', () => {
    const renders = writeRenders('blocks');
    expect(json('pack', 'blocks').moves).toEqual([{ input: '5P', move: 'jab' }]);
    expect(contentsOf('blocks')).toMatchObject(renders);
    expect(json('check', 'blocks').problems).toEqual([]);

    write({ 'blocks/moves/hit/data.json': { total: 33 } });
    const before = contentsOf('blocks');
    const again = framelab(['pack', 'blocks', '--height', '300']);
    expect(again).toMatchObject({ status: 1, stderr: expect.stringContaining('--out') });
    expect(contentsOf('blocks')).toEqual(before);
  });

  it('writes elsewhere with --out, if that is free', () => {
    const renders = writeRenders('laid-out', 'moves/idle/frames', 'moves/jab/frames');
    expect(framelab(['pack', 'laid-out']).status).toBe(1);
    expect(json('pack', 'laid-out', '--out', 'packed').id).toBe('packed');
    expect(framelab(['pack', 'laid-out', '--out', 'packed']).status).toBe(1);
    expect(contentsOf('laid-out')).toEqual(renders);
  });
});

it('boxes and variant change only what they are asked to', () => {
  writeRenders('tuned');
  json('pack', 'tuned');
  write({ 'tuned/moves/hit/data.json': { total: 33 } });
  function changedBy(...args: string[]) {
    const before = contentsOf('tuned');
    json(...args);
    return Object.entries(contentsOf('tuned'))
      .flatMap(([path, now]) => (now === before[path] ? [] : path))
      .sort();
  }
  expect(changedBy('boxes', 'tuned')).toEqual(['moves/hit/data.json']);
  expect(changedBy('boxes', 'tuned', '--hitboxes')).toEqual([]);
  expect(changedBy('variant', 'tuned', 'sketch', '--moves', 'idle')).toEqual([
    'manifest.json',
    'moves/idle/frames@sketch/0000.png',
  ]);
  expect(json('check', 'tuned').problems).toEqual([]);
});

it.each(['moves/idle', 'manifest.json'])('variant writes nothing at all if %s is a link', (path) => {
  const name = `linked-${path.length}`;
  writeRenders(`${name}/own`);
  json('pack', `${name}/own`);
  renameSync(join(folder, name, 'own', path), join(folder, name, 'elsewhere'));
  symlinkSync(join(folder, name, 'elsewhere'), join(folder, name, 'own', path));
  const before = contentsOf(name);
  expect(framelab(['variant', `${name}/own`, 'torn'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${path} is a link`),
  });
  expect(contentsOf(name)).toEqual(before);
});

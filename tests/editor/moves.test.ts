import { describe, expect, it } from 'vitest';
import { REQUIRED_CLIPS } from '$lib/foitin/values';
import { readDraft } from '$lib/workshop/edit/draft';
import { changedPaths, textOf, withChanges, type Changes } from '$lib/workshop/edit/files';
import { findMove, listingOfDraft, movesIn } from '$lib/workshop/edit/foitin/folder';
import { copyMove, newMove, removeMove, renameMove, replaceFrames } from '$lib/workshop/edit/foitin/moves';
import { folderNameFor, portableName } from '$lib/workshop/edit/names';
import { asFrames } from '$lib/workshop/edit/pictures';
import { blankPng } from '../pipeline/renders';

const MANIFEST = `\uFEFF{\r
  "health": 1000, "walk_speed": 3, "back_speed": 2, "jump_velocity": -12,\r
  "normals": { "P": "jab", "2P": "PALM", /* low */ "K": "cast" },\r
  "command_moves": [\r
    { "motion": [2, 3, 6], "button": "P", "move": "palm" },\r
    { "motion": [2, 1, 4], "button": "P", "move": "jab" }, // backward\r
  ],\r
}`;
const JAB = '{ "name": "Quick jab", "total": 9, "cancels": ["palm", "cast"] }';
const PALM = '{ "name": "palm", "total": 30, "cancels": ["palm"] }';

const files = withChanges(new Map(), [
  ...REQUIRED_CLIPS.map((clip) => [`moves/${clip}/data.json`, '{ "total": 20 }']),
  ['manifest.json', MANIFEST],
  ['moves/idle/frames/7.PNG', blankPng(4, 4)],
  ['moves/jab/data.json', JAB],
  ['moves/palm/data.json', PALM],
  ['moves/palm/frames/1.png', blankPng(4, 4)],
  ['moves/cast/data.json', '{ "total": 9, "projectile": { "tick": 2, "move": "ball", "velocity": [5, 0] } }'],
  ['moves/ball/data.json', '{ "total": 9, "active": [1, 9], "hitboxes": { "1-9": [[0, -9, 9, 9]] } }'],
] as Changes);

const move = (name: string) => findMove(movesIn(listingOfDraft(files.keys())), name)!;

/** The files after an edit, which must still be a character. */
async function after(changes: Changes) {
  const edited = withChanges(files, changes);
  const { found, problems } = await readDraft({ files: edited, path: '' });
  expect(found, JSON.stringify(problems)).not.toBeNull();
  return {
    text: (path: string) => textOf(edited.get(path)!),
    changed: changedPaths(files, edited).sort(),
    edited,
  };
}

describe('a move', () => {
  it('is added with idle’s first picture', async () => {
    const { changed } = await after(newMove(files, 'j.K 2'));
    expect(changed).toEqual(['moves/j.K 2/data.json', 'moves/j.K 2/frames/0000.png']);
  });

  it('is copied with its pictures', async () => {
    const { changed, text } = await after(copyMove(files, move('palm'), 'hook'));
    expect(changed).toEqual(['moves/hook/data.json', 'moves/hook/frames/1.png']);
    expect(text('moves/hook/data.json')).toBe(PALM.replace('palm', 'hook'));
  });

  it('is renamed wherever it is named, in any letter case, and nothing else changes', async () => {
    const { text, edited } = await after(renameMove(files, move('palm'), '掌'));
    expect(text('manifest.json')).toBe(MANIFEST.replace(/palm/gi, '掌'));
    expect(text('moves/jab/data.json')).toBe(JAB.replace('palm', '掌'));
    expect(text('moves/掌/data.json')).toBe(PALM.replaceAll('palm', '掌'));
    expect([...edited.keys()].filter((path) => path.includes('palm'))).toEqual([]);
    expect((await after(renameMove(files, move('jab'), 'Jab'))).text('moves/Jab/data.json')).toBe(JAB);
  });

  it('is deleted with its inputs and the cancels into it', async () => {
    const { text, edited } = await after(removeMove(files, move('palm')));
    expect(text('manifest.json')).toBe(
      MANIFEST.replace('"2P": "PALM", ', '').replace(/ {4}.*"palm" },\r\n/, ''),
    );
    expect(text('moves/jab/data.json')).toBe(JAB.replace('"palm", ', ''));
    expect([...edited.keys()].filter((path) => path.includes('palm'))).toEqual([]);
  });

  it('stays if the fighter cannot do without it', () => {
    expect(() => removeMove(files, move('idle'))).toThrow('Every fighter needs');
    expect(() => renameMove(files, move('idle'), 'stand')).toThrow('Every fighter needs');
    expect(() => removeMove(files, move('ball'))).toThrow('projectile of moves/cast');
  });

  it('cannot have a name that is taken, or that is no folder name', () => {
    expect(() => copyMove(files, move('jab'), 'IDLE')).toThrow('already');
    for (const name of ['../up', 'a\\b', '_parked', 'con', 'dot.', '']) {
      expect(() => newMove(files, name)).toThrow('folder’s name');
    }
  });

  it('takes new pictures in the order of their numbers', async () => {
    const names = ['10.PNG', 'Palm 2.png', 'palm_01.png'];
    const pictures = names.map((name, index) => ({ name, bytes: blankPng(index + 1, 1) }));
    const { edited } = await after(replaceFrames(move('palm'), 'base', asFrames(pictures)));
    const frames = listingOfDraft(edited.keys()).moves.get('palm')!.frames.get('base')!;
    expect(frames.map((path) => edited.get(path))).toEqual([3, 2, 1].map((width) => blankPng(width, 1)));
  });
});

describe('a name for a folder', () => {
  it.each([
    [' ..', ''],
    ['..\\..\\x:y', 'x_y'],
    ['NUL.txt', 'NUL_.txt'],
    ['a\u202Eb\n', 'a_b_'],
  ])('makes %j safe', (name, safe) => expect(portableName(name)).toBe(safe));

  it('keeps the letters of any script, however they are composed', () => {
    expect(folderNameFor('Rene\u0301e / हिन्दी!')).toBe('Renée-हिन्दी');
    expect(folderNameFor('x'.repeat(300))).toHaveLength(60);
  });
});

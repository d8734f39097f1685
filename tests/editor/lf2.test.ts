import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyFrame, newFrame, renumberFrame } from '$lib/workshop/edit/lf2/frames';
import { chainFrom, exitsOf, graphFrom } from '$lib/workshop/edit/lf2/graph';
import {
  addBlock,
  addSheet,
  addStrength,
  frameOf,
  readObject,
  removePart,
  setValues,
} from '$lib/workshop/edit/lf2/object';
import { shapesOf, valuesFor } from '$lib/workshop/edit/lf2/picture';
import { takeSheet } from '$lib/workshop/edit/lf2/sheets';
import { blankPng } from '../pipeline/renders';
import { ciphered } from './cipher';

/** Each character is one byte: a byte order mark, a no-break space, and a comment that is not UTF-8. */
const TEXT = [
  '\xef\xbb\xbf<bmp_begin> # \xa4\xa4\xa4\xe5',
  'name: Test',
  'walking_speed 5.000000',
  '<bmp_end>',
  '<frame> 0 standing',
  '   pic: 0  state: 0  wait:\xc2\xa003  next: 1  centerx: 39  centery: 79  hit_a: 5  mystery: 7 # calm',
  '   itr:',
  '      kind: 1  x: 40  y: 16  w: 25  h: 65  catchingact: 120  caughtact: 130  130',
  '   itr_end:',
  '   bdy:',
  '      kind: 0  x: 21  y: 18  w: 43  h: 62',
  '   bdy_end:',
  '<frame_end>',
  '<frame> 1 standing',
  '   wait: 1  wait: 2  next: 0  dvx:',
  '<frame_end>',
  '<frame> 5 punch',
  '   next: -6  hit_j: 77',
  '<frame> 6punch',
  '   next: 999  hit_a: 5',
  '<frame_end>\xff\xfe\x00junk',
].join('\r\n');

const DEFINE = `define({ // F.LF
  bmp: { name: 'Test', walking_speed: 5 },
  frame: {
  0: { name: "standing",
    pic: 0, wait: 3, /* calm */ next: 1, centerx: 39, centery: 79,
    itr: [
      { kind: 1, x: 40, catchingact: [120,120] },
      { kind: 0, x: -4 }
    ],
    bdy: { kind: 0, x: 21, y: 18, w: 43, h: 62 }
  }
  }
});`;

const raw = (text: string) => new Uint8Array(Buffer.from(text, 'latin1'));
const ITR = { frame: 0, block: 'itr', index: 0 } as const;
const BDY = { frame: 0, block: 'bdy', index: 0 } as const;

describe.each([
  ['plain text', raw],
  ['a ciphered file', (text: string) => ciphered(raw(text))],
])('an edit to %s', (_, fileOf) => {
  const file = fileOf(TEXT);
  const having = (old: string, now: string) => fileOf(TEXT.replace(old, now));

  it('rewrites one value, and keeps every other byte', () => {
    expect(setValues(file, { frame: 0 }, { wait: 12 })).toEqual(having('\xa003', '\xa012'));
    expect(setValues(file, BDY, { x: -5, y: 18 })).toEqual(having('x: 21', 'x: -5'));
    expect(setValues(file, 'header', { walking_speed: 6.5 })).toEqual(having('5.000000', '6.5'));
  });

  it('leaves an equal value as it is spelled, and an absent 0 absent', () => {
    expect(setValues(file, { frame: 0 }, { wait: 3, mp: 0 })).toBe(file);
  });

  it('goes to the last of a repeated key, and fills a key that has no value', () => {
    expect(setValues(file, { frame: 1 }, { wait: 9 })).toEqual(having('wait: 2', 'wait: 9'));
    expect(setValues(file, { frame: 1 }, { dvx: 4 })).toEqual(having('dvx:', 'dvx: 4'));
  });

  it('adds an absent key to its own frame, block or header', () => {
    expect(setValues(file, { frame: 0 }, { mp: 40 })).toEqual(having('7 # calm', '7  mp: 40 # calm'));
    expect(setValues(file, BDY, { kind: 0, w: 43 })).toBe(file);
    expect(setValues(file, ITR, { injury: 9 })).toEqual(having('130  130', '130  130  injury: 9'));
    expect(setValues(file, 'header', { jump_height: -9 })).toEqual(
      having('000\r\n', '000\r\njump_height -9\r\n'),
    );
  });

  it('changes one side of a grab', () => {
    expect(setValues(file, ITR, { caughtactBack: 131 })).toEqual(having('130  130', '130  131'));
    expect(setValues(file, ITR, { catchingact: 121 })).toEqual(having('act: 120', 'act: 121 120'));
  });

  it('names a frame and gives it a sound, and takes the sound away again', () => {
    expect(setValues(file, { frame: 6 }, { name: 'é b' })).toEqual(having('6punch', '6 \xc3\xa9 b'));
    const loud = setValues(file, { frame: 0 }, { sound: 'data\\1.wav' });
    expect(loud).toEqual(having('# calm', '# calm\r\n  sound: data\\1.wav'));
    expect(setValues(loud, { frame: 0 }, { sound: '' })).toEqual(file);
    expect(() => setValues(file, { frame: 0 }, { name: 'a <frame>' })).toThrow('cannot hold');
  });

  it('adds a block, and removes it without a trace', () => {
    const added = addBlock(file, 0, 'bdy', { x: 1, y: 2 });
    expect(added).toEqual(having('bdy_end:', 'bdy_end:\r\n   bdy:\r\n      x: 1  y: 2\r\n   bdy_end:'));
    expect(removePart(added, { ...BDY, index: 1 })).toEqual(file);
  });

  it('copies a frame to a free number only', () => {
    const object = readObject(copyFrame(file, 0, 300))!;
    expect(frameOf(object, 300)).toEqual({ ...frameOf(object, 0), number: 300, line: 15 });
    expect(() => copyFrame(file, 0, 5)).toThrow('already');
  });

  it('deletes a frame with the line before it, and an earlier one of its number', () => {
    expect(removePart(copyFrame(file, 0, 300), { frame: 300 })).toEqual(file);
    const twice = having('<frame> 5', '<frame> 1 again\r\n<frame_end>\r\n<frame> 5');
    expect(readObject(removePart(twice, { frame: 1 }))!.frames.map(({ number }) => number)).toEqual([
      0, 5, 6,
    ]);
    expect(() => removePart(fileOf('<frame> 0 only\r\n<frame_end>'), { frame: 0 })).toThrow('at least one');
  });

  it('renumbers a frame, and what leads to it follows with its sign', () => {
    const { frames } = readObject(renumberFrame(renumberFrame(file, 6, 60, true), 5, 50, true))!;
    expect(frames.map(({ number, next, hit_a }) => [number, next, hit_a])).toEqual([
      [0, 1, 50],
      [1, 0, 0],
      [50, -60, 0],
      [60, 999, 50],
    ]);
    expect(() => renumberFrame(file, 5, 999, true)).toThrow('something else');
  });

  it('adds a frame that has the picture and body of another, and does nothing', () => {
    const frame = frameOf(readObject(newFrame(file, 0, 9, true))!, 9);
    expect(frame).toMatchObject({ centerx: 39, state: 15, next: 999, hit_a: 0, itr: [], bdy: [{ w: 43 }] });
  });

  it('reads each edit as a fresh reading of the whole file does', () => {
    const fresh = (bytes: Uint8Array) =>
      JSON.stringify(readObject(bytes), (key, value) => (key === 'line' ? undefined : value));
    const places = ['header', { frame: 0 }, { frame: 1 }, { frame: 5 }, { frame: 6 }] as const;
    const edit = fc.tuple(fc.constantFrom(...places), fc.boolean(), fc.integer({ min: -9, max: 999 }));
    const property = fc.property(fc.array(edit), (edits) => {
      const bytes = edits.reduce((next, [place, adds, value]) => {
        if (place === 'header')
          return adds ? addStrength(next) : setValues(next, place, { jump_height: value });
        return adds
          ? addBlock(next, place.frame, 'itr', { x: value })
          : setValues(next, place, { wait: value });
      }, file);
      expect(fresh(bytes)).toBe(fresh(bytes.slice()));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

const WEAPON = [
  '<bmp_begin>',
  'file (0-3): sprite\\my stick.bmp  w: 48  h: 48  row: 2  col: 2',
  'weapon_hp: 200',
  'file(4-5): sprite\\b.bmp  w: 9  h: 9  row: 2  col: 1',
  '<bmp_end>',
  '<weapon_strength_list>',
  '  entry: 1 normal',
  '      dvx: 2  injury: 40',
  '  entry: 3 run',
  '      dvx: 10  injury: 50',
  '<weapon_strength_list_end>',
  '<frame> 0 sky',
  '<frame_end>',
].join('\r\n');

const DEFINED_WEAPON = `define({
  bmp: { file: [{ "file(0-3)": "sprite/my stick.bmp", w: 48, h: 48, row: 2, col: 2 }, { file: "b.bmp", w: 9, h: 9, row: 2, col: 1 }] },
  weapon_strength_list: { 1: { entry: 'normal', dvx: 2, injury: 40 }, 3: { entry: 'run', dvx: 10, injury: 50 } },
  frame: { 0: { name: 'sky' } }
});`;

describe.each([
  ['the game’s form', WEAPON],
  ['F.LF’s form', DEFINED_WEAPON],
])('sheets and strengths in %s', (_, text) => {
  const file = raw(text);
  const having = (old: string, now: string) => raw(text.replace(old, now));
  const sheetsIn = (bytes: Uint8Array) => readObject(bytes.slice())!.header.sheets;

  it('change in one value', () => {
    expect(setValues(file, { sheet: 1 }, { w: 19 })).toEqual(having('w: 9', 'w: 19'));
    expect(setValues(file, { strength: 3 }, { injury: 55 })).toEqual(having('50', '55'));
    expect(sheetsIn(setValues(file, { sheet: 0 }, { file: 'a\\c.png' }))[0]).toMatchObject({
      path: { text: 'a\\c.png' },
      w: 48,
    });
  });

  it('are added, and removed without a trace', () => {
    const wider = addSheet(file, 'c.bmp', { w: 5, h: 6, row: 3, col: 1 });
    expect(Buffer.from(wider).toString()).toContain('file(6-8)');
    expect(sheetsIn(wider)[2]).toMatchObject({ path: { text: 'c.bmp' }, w: 5, h: 6, row: 3, col: 1 });
    expect(removePart(wider, { sheet: 2 })).toEqual(file);
    expect(sheetsIn(removePart(file, { sheet: 0 }))).toMatchObject([{ w: 9 }]);

    const stronger = addStrength(file);
    expect(readObject(stronger.slice())!.strengths.map(({ entry }) => entry)).toEqual([1, 2, 3]);
    expect(removePart(stronger, { strength: 2 })).toEqual(file);
  });
});

describe('a sheet’s picture', () => {
  const files = new Map([
    ['data/stick.txt', raw(WEAPON)],
    ['sprite/b.bmp', raw('old')],
    ['sprite/Mine.png', raw('another')],
  ]);
  const take = (name: string, bytes: Uint8Array) =>
    new Map(takeSheet(files, 'data/stick.txt', { name, bytes }));

  it('goes beside the others under a free name, in cells like the last sheet’s', () => {
    const changes = take('mine#.PNG', blankPng(50, 30));
    expect([...changes.keys()]).toEqual(['sprite/mine-2.png', 'data/stick.txt']);
    const { sheets } = readObject(changes.get('data/stick.txt') as Uint8Array)!.header;
    expect(sheets[2]).toMatchObject({ path: { text: 'sprite\\mine-2.png' }, w: 9, h: 9, row: 5, col: 3 });
  });

  it('is refused if it is no image', () => {
    expect(() => take('a.png', raw('words'))).toThrow('a.png: this is not a whole image');
  });
});

describe('an edit to F.LF’s form', () => {
  const file = raw(DEFINE);
  const having = (old: string, now: string) => raw(DEFINE.replace(old, now));

  it('rewrites one value, in a bare block or one of a list', () => {
    expect(setValues(file, { frame: 0 }, { next: 999 })).toEqual(having('next: 1', 'next: 999'));
    expect(setValues(file, BDY, { w: 50 })).toEqual(having('w: 43', 'w: 50'));
    expect(setValues(file, { ...ITR, index: 1 }, { x: 8 })).toEqual(having('x: -4', 'x: 8'));
    expect(setValues(file, ITR, { catchingactBack: 7 })).toEqual(having('120,120', '120,7'));
    expect(setValues(file, 'header', { walking_speed: 6 })).toEqual(having('speed: 5', 'speed: 6'));
  });

  it('adds keys, blocks and frames in its style', () => {
    expect(setValues(file, BDY, { kind: 0 })).toBe(file);
    expect(setValues(file, ITR, { injury: 9 })).toEqual(having('120] }', '120], injury: 9 }'));
    const bdy = '{ kind: 0, x: 21, y: 18, w: 43, h: 62 }';
    expect(addBlock(file, 0, 'bdy', { x: 1 })).toEqual(having(bdy, `[${bdy}, { x: 1 }]`));
    expect(removePart(addBlock(file, 0, 'bpoint', { x: 1 }), { ...BDY, block: 'bpoint' })).toEqual(file);
    expect(frameOf(readObject(copyFrame(file, 0, 8))!, 8)!.itr).toHaveLength(2);
  });
});

describe('a frame’s picture and exits', () => {
  const { frames } = readObject(raw(TEXT))!;

  it('measures shapes from the centre, and back', () => {
    const { rect } = shapesOf(frames[0])[1];
    expect(rect).toEqual({ x: 21 - 39, y: 18 - 79, w: 43, h: 62 });
    expect(valuesFor(frames[0], 'bdy', rect)).toEqual({ x: 21, y: 18, w: 43, h: 62 });
  });

  it('ends a loop of next with a mention of the frame that it returns to', () => {
    const looped = readObject(setValues(raw(TEXT), { frame: 6 }, { next: 5, hit_a: 0 }))!;
    const { tree } = graphFrom(exitsOf(looped.frames, true), 5);
    expect(tree.children[0].children).toMatchObject([{ at: 5, isRepeat: true, children: [] }]);
  });

  it('follows next and the tags, and shows where they end or lead nowhere', () => {
    const exits = exitsOf(frames, true);
    const { tree, crossings } = graphFrom(exits, 0);
    const flat = (branch: typeof tree): unknown[] => [branch.at, ...branch.children.map(flat)];
    expect(flat(tree)).toEqual([0, [1], [5, [6, ['end']], ['absent']]]);
    expect(crossings).toEqual([{ from: 6, field: 'hit_a', to: 5 }]);
    expect(chainFrom(exits, 5)).toEqual([5, 6]);
    expect(exitsOf(frames, false).get(0)).toEqual([{ from: 0, field: 'next', to: 1 }]);
  });
});

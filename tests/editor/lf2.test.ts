import { describe, expect, it } from 'vitest';
import { chainFrom, exitsOf, graphFrom } from '$lib/workshop/edit/lf2/graph';
import {
  addBlock,
  copyFrame,
  frameOf,
  readObject,
  removeBlock,
  setValues,
} from '$lib/workshop/edit/lf2/object';
import { shapesOf, valuesFor } from '$lib/workshop/edit/lf2/picture';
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
    expect(removeBlock(added, { ...BDY, index: 1 })).toEqual(file);
  });

  it('copies a frame to a free number only', () => {
    const object = readObject(copyFrame(file, 0, 300))!;
    expect(frameOf(object, 300)).toEqual({ ...frameOf(object, 0), number: 300, line: 15 });
    expect(() => copyFrame(file, 0, 5)).toThrow('already');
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
    expect(removeBlock(addBlock(file, 0, 'bpoint', { x: 1 }), { ...BDY, block: 'bpoint' })).toEqual(file);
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

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '$lib/game/problem';
import { artSchema } from '$lib/lf2/files/art';
import { decipher } from '$lib/lf2/files/cipher';
import { decodeColumn, encodeColumn } from '$lib/lf2/files/column';
import { unpackGameplay, type PackedGameplay } from '$lib/lf2/files/packed';
import { readLf2 } from '$lib/lf2/files/read';
import { Tokens } from '$lib/lf2/files/tokens';
import { lf2Data } from '../support/lf2';
import { encipher, open, treeOf } from './samples';

const TEXT = `<bmp_begin>
name: Two Words
head: sprite\\face.bmp
file(0-5): sprite\\a.bmp  w: 9  h: 19  row: 3  col: 2
walking_speed 4.500000
jump_height -16.25
<bmp_end>
<weapon_strength_list>
  entry: 1 normal
    dvx: 2  fall: 40  injury: 45
<weapon_strength_list_end>
<frame> 0 standing
  pic: 2  state: 0  wait: 5  next: 1  centerx: 4  centery: 18  hit_Fa: 1  sound: data\\003.wav
  bpoint: x: 3 y: 4 bpoint_end:
  bdy: kind: 0 x: 1 y: 2 w: 3 h: 4 bdy_end:
<frame_end>
<frame> 1 grab
  pic: 3  state: 3  next: 0
  itr: kind: 03 x: 5 w: 6 h: 7 catchingact: 120 121 caughtact: 130 131 itr_end:
  itr: kind: 0 w: 1 h: 1 dvx: -7 injury: 30 itr_end:
  wpoint: kind: 1 weaponact: 23 wpoint_end:
<frame_end>`;

const DEFINE = `// define({ a comment })
define({
  bmp: {
    file: [{ "file(0-5)": "sprite/a.png", w: 9, h: 19, row: 3, col: 2 }/*, { 7: gone }*/],
    name: 'Two Words', head: "sprite/face.png", walking_speed: 4.5, jump_height: -16.25,
  },
  weapon_strength_list: { 1: { entry: 'normal', dvx: 2, fall: 40, injury: 45 } },
  frame: {
    0: { name: "standing", pic: 2, state: 0, wait: 5, next: 1, centerx: 4, centery: 18, hit_Fa: 1, sound: "1/003",
      bpoint: { x: 3, y: 4 }, bdy: { kind: 0, x: 1, y: 2, w: 3, h: 4 } },
    1: { name: "grab", pic: 3, state: 3, next: 0, wpoint: { kind: 1, weaponact: 23 },
      itr: [{ kind: 03, x: 5, w: 6, h: 7, catchingact: [120, 121], caughtact: [130, 131] }, { w: 1, h: 1, dvx: -7, injury: 30 }] },
  },
});`;

const ART = { 'sprite/a.png': '', 'sprite/face.png': '', 'data/003.wav': '' };

describe('the three forms', () => {
  it('reads plain text', async () => {
    const { data, fighter, art, warnings } = await open({ 'data/a.txt': TEXT, ...ART });
    expect(data).toMatchObject({ ruleset: 'lf2', id: 'a', name: 'Two Words' });
    expect(fighter).toMatchObject({
      header: { walking_speed: 4.5, jump_height: -16.25, running_speed: 0 },
      strengths: [{ entry: 1, dvx: 2, fall: 40, injury: 45, effect: 0 }],
      frames: [
        {
          number: 0,
          name: 'standing',
          wait: 5,
          next: 1,
          hit_Fa: 1,
          bdy: [{ x: 1, y: 2, w: 3, h: 4 }],
          wpoint: null,
        },
        {
          number: 1,
          name: 'grab',
          next: 0,
          itr: [{ kind: 3, caughtactBack: 131 }, { dvx: -7 }],
          wpoint: { weaponact: 23 },
        },
      ],
    });
    expect(art).toMatchObject({
      head: 'sprite/face.png',
      small: null,
      fighter: {
        pics: [2, 3],
        sounds: [{ frame: 0, path: 'data/003.wav' }],
        bpoints: [{ frame: 0, x: 3, y: 4 }],
      },
    });
    expect(warnings).toEqual([]);
  });

  it.each([
    ['data/a.dat', encipher(TEXT, 'This file was made with a data editor')],
    ['data/a.dat', TEXT],
    ['data/a.js', DEFINE],
  ])('gives the same character from %s', async (path, content) => {
    const [plain, other] = [
      await open({ 'data/a.txt': TEXT, ...ART }),
      await open({ [path]: content, ...ART }),
    ];
    expect([other.data, other.warnings]).toEqual([plain.data, []]);
  });

  it('deciphers from byte 123, wrapping below 0 and round the key', () => {
    const bytes = new Uint8Array(123 + 38);
    bytes.set([111 + 60, 100 + 98], 123);
    const plain = decipher(bytes);
    expect([plain[0], plain[1], plain[2], plain[37]]).toEqual([60, 98, 256 - 66, 256 - 111]);
  });

  it('never runs a define file, and names the line of any code in it', async () => {
    const code = DEFINE.replace('wait: 5', 'wait: (globalThis.wasRun = 5)');
    const { characters, problems } = await readLf2(treeOf({ 'a.js': code }));
    expect([characters, 'wasRun' in globalThis]).toEqual([[], false]);
    expect(problems).toMatchObject([{ severity: 'error', file: 'a.js', line: 9 }]);
  });

  it('gives the line of a frame in a define file', async () => {
    const { warnings } = await open({ 'data/a.js': DEFINE.replace('1: { name', '0: { name'), ...ART });
    expect(warnings).toEqual(['data/a.js:11: Written twice, so the last one is used: frame 0.']);
  });

  it('gives the place of each word in the source', () => {
    const tokens = new Tokens('# note\r\n wait:12<frame_end>');
    expect([tokens.take(), tokens.take(), tokens.take()]).toEqual([
      { kind: 'key', text: 'wait', start: 9, end: 14, line: 2 },
      { kind: 'word', text: '12', start: 14, end: 16, line: 2 },
      { kind: 'tag', text: 'frame_end', start: 16, end: 27, line: 2 },
    ]);
  });
});

describe('gameplay data', () => {
  it('does not depend on art, or on the order and spelling of the file', () => {
    const [head, ...frames] = TEXT.split(/(?=<frame>)/);
    const other = [head, ...frames.reverse()]
      .join('')
      .replace('pic: 2', 'dvx: 0 pic: 9')
      .replace('003.wav', 'x.wav');
    expect(JSON.stringify(lf2Data(other).gameplay)).toBe(JSON.stringify(lf2Data(TEXT).gameplay));
  });

  it('stores any 32-bit values exactly', () => {
    fc.assert(
      fc.property(fc.array(fc.integer()), (values) => {
        expect(decodeColumn(encodeColumn(values))).toEqual(values);
      }),
    );
  });

  it.each<[string, (gameplay: PackedGameplay) => unknown]>([
    ['a missing fighter', (gameplay) => Object.assign(gameplay, { fighter: null })],
    ['a short column', ({ fighter }) => (fighter.frames.wait = 'A')],
    ['a foreign letter', ({ fighter }) => (fighter.frames.at = 'é')],
    ['a repeated frame', ({ fighter }) => (fighter.frames.at = encodeColumn([1, 1]))],
    ['a box with no frame', ({ fighter }) => (fighter.bdy = { at: encodeColumn([50]) })],
    ['too many boxes on a frame', ({ fighter }) => (fighter.bdy = { at: 'A'.repeat(65) })],
    ['too many rows', ({ fighter }) => (fighter.strengths = { at: 'A'.repeat(500_000) })],
  ])('refuses %s', (_, damage) => {
    const gameplay = lf2Data(TEXT).gameplay as PackedGameplay;
    damage(gameplay);
    expect(() => unpackGameplay(gameplay)).toThrow(InputError);
  });
});

it.each([
  ['a.txt', TEXT],
  ['a.js', DEFINE],
])('gives sound data or an error for any mangling of %s', async (path, text) => {
  const words = [
    ...new Set(text.split(/\s+/)),
    '#',
    '\n',
    '__proto__:',
    '1e999',
    '-0',
    'null',
    '9'.repeat(400),
  ];
  const edit = fc.tuple(fc.nat(text.length), fc.nat(30), fc.oneof(fc.constantFrom(...words), fc.string()));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 6 }), async (edits) => {
      const mangled = edits.reduce(
        (all, [at, cut, word]) => `${all.slice(0, at)} ${word} ${all.slice(at + cut)}`,
        text,
      );
      const { characters, problems } = await readLf2(treeOf({ [path]: mangled }), path);
      expect(characters.length === 0).toBe(problems.some(({ severity }) => severity === 'error'));
      for (const { data } of characters) {
        expect(JSON.parse(JSON.stringify(data))).toEqual(data);
        expect(artSchema.parse(data.art).fighter.pics).toHaveLength(
          unpackGameplay(data.gameplay).fighter.frames.length,
        );
      }
    }),
    { numRuns: 400 },
  );
});

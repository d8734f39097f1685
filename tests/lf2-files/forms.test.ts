import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '$lib/game/problem';
import { decipher } from '$lib/lf2/files/cipher';
import { decodeColumn, encodeColumn } from '$lib/lf2/files/column';
import { unpackGameplay, type PackedGameplay } from '$lib/lf2/files/packed';
import { readLf2 } from '$lib/lf2/files/read';
import { Tokens } from '$lib/lf2/files/tokens';
import { lf2Data } from '../support/lf2';
import { DEFINE, encipher, open, TEXT, treeOf } from './samples';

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
    ['data/a.JS', `\uFEFF${DEFINE.replaceAll('\n', '\r\n')}`],
    ['DATA/A.TXT', TEXT.replace(/<\w+>|\w+:|\w+_\w+|file/g, (word) => word.toUpperCase())],
    ['data/a.txt', TEXT.replace('hit_Fa', 'hit_fa')],
    ['data/a.txt', TEXT.replace('file(0-5)', 'file (0 - 5)')],
    ['data/a.txt', TEXT.replaceAll(':', ' :')],
    ['data/a.txt', TEXT.replaceAll('sprite\\', 'C:\\Games\\LF2\\SPRITE\\')],
    ['data/a.txt', TEXT.replaceAll('sprite\\', '..\\sprite\\')],
  ])('gives the same character from %s: case %#', async (path, content) => {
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

import { describe, expect, it } from 'vitest';
import { findPicture } from '$lib/lf2/files/art';
import { bytesOf, encipher, fighter, frame, header, index, open, spawning, thing } from './samples';

const openText = (text: string | Uint8Array, files = {}) => open({ 'data/a.txt': text, ...files });

/** A file whose only frame has `body` on line 3. */
async function openFrame(body: string) {
  const opened = await openText(fighter(frame(0, body)));
  return { ...opened, first: opened.fighter.frames[0] };
}

const sheet = (label: string, path: string) => `file(${label}): ${path} w: 9 h: 19 row: 3 col: 2`;
const openSheets = (sheets: string, files: object = { 'sprite/a.bmp': '', 'sprite/b.bmp': '' }) =>
  openText(`${header(sheets)}\n${frame(0)}`, files);

describe('values', () => {
  it("treats the editor's filler as unset", async () => {
    const { first, warnings } = await openFrame(
      'cpoint: kind: 1 throwvz: -842150451 throwinjury: -842150451 cpoint_end:',
    );
    expect(first.cpoint).toMatchObject({ kind: 1, throwvz: 0, throwinjury: 0 });
    expect(warnings).toEqual([]);
  });

  it.each([
    ['next', -999],
    ['next', 999],
    ['next', 1000],
    ['next', 1100],
    ['next', 1299],
    ['dvx', 550],
    ['mp', -10],
    ['mp', 4300],
  ] as const)('keeps the code %s: %i without a warning', async (key, value) => {
    const { first, warnings } = await openFrame(`${key}: ${value}`);
    expect([first[key], warnings]).toEqual([value, []]);
  });

  it('follows a negative next to its absolute value', async () => {
    const { fighter: read, warnings } = await openText(fighter(frame(0, 'next: -4') + frame(4)));
    expect([read.frames[0].next, warnings]).toEqual([-4, []]);
  });

  it('warns of a next or a hit tag that names no frame', async () => {
    expect((await openFrame('next: 77 hit_Ua: 300')).warnings).toEqual([
      'data/a.txt:2: next names no frame, so the move ends: 77 in frame 0.',
      'data/a.txt:2: These name no frame, so are ignored: hit_Ua: 300.',
    ]);
  });

  it('reads a leading zero as decimal', async () => {
    expect((await openFrame('wait: 010')).first.wait).toBe(10);
  });

  it('keeps boxes that are far away, empty or short of a field', async () => {
    const { first, warnings } = await openFrame('bdy: y: 80000 w: 5 h: 5 bdy_end: bdy: w: -3 bdy_end:');
    expect(first.bdy).toEqual([
      { kind: 0, x: 0, y: 80000, w: 5, h: 5 },
      { kind: 0, x: 0, y: 0, w: -3, h: 0 },
    ]);
    expect(warnings).toEqual([]);
  });

  it('clamps to 32 bits and warns', async () => {
    const { first, warnings } = await openFrame('bdy: y: 99999999999 bdy_end: bdy: y: -99999999999 bdy_end:');
    expect(first.bdy.map((box) => box.y)).toEqual([2 ** 31 - 1, -(2 ** 31)]);
    expect(warnings).toEqual(['data/a.txt:3: Too large for 32 bits, so clamped: y.']);
  });

  it('takes the leading integer of a bad number, or 0', async () => {
    const { first, warnings } = await openFrame('wait: 50e dvx: True dvy: -2.7');
    expect(first).toMatchObject({ wait: 50, dvx: 0, dvy: -2 });
    expect(warnings).toEqual([expect.stringContaining('wait: 50e, dvx: True, dvy: -2.7')]);
  });

  it('reads decimals in the header, with or without a colon', async () => {
    const { fighter: read } = await openSheets('jump_height -16.3 rowing_distance .97 dash_distance: 15');
    expect(read.header).toMatchObject({ jump_height: -16.3, rowing_distance: 0.97, dash_distance: 15 });
  });

  it('uses a lone catchingact or caughtact for both sides', async () => {
    const { first } = await openFrame('itr: catchingact: 120 caughtact: 130 131 itr_end:');
    expect(first.itr[0]).toMatchObject({
      catchingact: 120,
      catchingactBack: 120,
      caughtact: 130,
      caughtactBack: 131,
    });
  });

  it('defaults what a frame leaves out to 0', async () => {
    const { first, art } = await openFrame('');
    expect(first).toMatchObject({ state: 0, wait: 0, next: 0, centerx: 0, centery: 0 });
    expect(art.fighter.pics).toEqual([0]);
  });
});

describe('text', () => {
  const clean = fighter(frame(0, 'wait: 3\nnext: 77'));

  it('ignores junk after the last frame, NULs and bad UTF-8 included', async () => {
    const junk = Buffer.concat([
      bytesOf(`${clean}\0\0 wait: 9 <xq> dvx: 4`),
      Uint8Array.of(0xff, 0xc3, 0x28),
    ]);
    const [plain, junked] = [await openText(clean), await openText(encipher(junk))];
    expect([junked.data, junked.warnings]).toEqual([plain.data, plain.warnings]);
  });

  it.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['mixed line ends', clean.replace('\n', '\r\n')],
    ['a byte order mark', `\uFEFF${clean}`],
    ['no-break spaces', clean.replaceAll(' ', '\u00A0')],
  ])('accepts %s', async (_, text) => {
    const [plain, other] = [await openText(clean), await openText(text)];
    expect([other.data, other.warnings]).toEqual([plain.data, plain.warnings]);
  });

  it('reads a Chinese name', async () => {
    expect((await openText(encipher(clean.replace('Tester', '小 拳師')))).data.name).toBe('小 拳師');
  });

  it('drops a comment, keys and all', async () => {
    expect((await openFrame('wait: 3#was wait: 8\ndvx: 1 # dvx: 9 <frame_end>\ndvy: 2')).first).toMatchObject(
      {
        wait: 3,
        dvx: 1,
        dvy: 2,
      },
    );
  });

  it('splits a key from its value at the colon', async () => {
    expect((await openFrame('wait:3 bdy:x:4 bdy_end:')).first).toMatchObject({ wait: 3, bdy: [{ x: 4 }] });
  });

  it('skips a key with no colon, and warns', async () => {
    const { first, warnings } = await openFrame('wait 3 dvx: 2');
    expect(first).toMatchObject({ wait: 0, dvx: 2 });
    expect(warnings).toEqual(['data/a.txt:3: No colon, so skipped: wait.']);
  });

  it('does not let a key with no value swallow the next', async () => {
    expect((await openFrame('wait: sound: dvx: 2 dvy:')).first).toMatchObject({ wait: 0, dvx: 2, dvy: 0 });
    expect((await openSheets('small: jump_height dash_height -9')).fighter.header.dash_height).toBe(-9);
  });

  it('skips stray words in and between frames', async () => {
    const { fighter: read, warnings } = await openText(
      fighter(`${frame(0, 'wait: 3 oops dvx: 2')} notes: 4 ${frame(1)}`),
    );
    expect(read.frames).toMatchObject([{ wait: 3, dvx: 2 }, { number: 1 }]);
    expect(warnings).toEqual([]);
  });

  it('skips unknown and misplaced keys with their values, and lists each once', async () => {
    const { first, warnings } = await openFrame(
      'glow: 1 glow: 2 injury: 5 constructor: 1 bdy: wait: 9 x: 1 bdy_end:',
    );
    expect(first).toMatchObject({ wait: 0, bdy: [{ x: 1 }] });
    expect(warnings).toEqual([
      'data/a.txt:3: Unknown or misplaced, so skipped: glow in frame, injury in frame, constructor in frame, wait in bdy.',
    ]);
  });

  it.each([
    ['itr: injry: 5 itr_end:', 'injry in itr (did you mean injury?)'],
    ['wiat: 5', 'wiat in frame (did you mean wait?)'],
    ['opiont: 1', 'opiont in frame (did you mean opoint?)'],
    ['<frame_end> <frmae> 1 a <frame_end>', '<frmae> (did you mean <frame>?)'],
    ['<frame_end> <bmp_begin> walking_speed 4 jump_hieght -9 <bmp_end>', '(did you mean jump_height?)'],
    ['wait=3', 'No colon, so skipped: wait=3'],
    ['wait：3', 'No colon, so skipped: wait：3'],
  ])('names the slip in %s', async (body, message) => {
    const { problems } = await openFrame(body);
    expect(problems.filter(({ affectsPlay }) => affectsPlay)).toMatchObject([
      { message: expect.stringContaining(message) },
    ]);
  });

  it('skips an unknown header key or section', async () => {
    const { fighter: read, warnings } = await openSheets(
      'hidden: 1 <armor> jump_height 5 <armor_end> dash_height -9',
    );
    expect(read.header).toMatchObject({ jump_height: 0, dash_height: -9 });
    expect(warnings).toEqual(['data/a.txt:1: Unknown or misplaced, so skipped: hidden in header, <armor>.']);
  });
});

describe('frames and blocks', () => {
  it('accepts a frame number over 399', async () => {
    const { fighter: read, warnings } = await openText(fighter(frame(0, 'next: 799') + frame(799)));
    expect([read.frames.map(({ number }) => number), warnings]).toEqual([[0, 799], []]);
  });

  it('keeps the last of a repeated frame, and counts it once', async () => {
    const opened = await openText(fighter(frame(0, 'wait: 1 dvx: 5') + frame(0, 'wait: 2')));
    expect(opened.fighter.frames).toMatchObject([{ wait: 2, dvx: 0 }]);
    expect(opened.frames).toBe(1);
    expect(opened.warnings).toEqual(['data/a.txt:5: Written twice, so the last one is used: frame 0.']);
  });

  it('keeps the last of a repeated key', async () => {
    const { first, warnings } = await openFrame('wait: 1 wait: 2');
    expect([first.wait, warnings]).toEqual([2, []]);
  });

  it.each(['opoint', 'wpoint'] as const)('keeps the second %s and warns', async (block) => {
    const { first, warnings } = await openFrame(
      `${block}: x: 1 y: 1 ${block}_end: ${block}: x: 2 ${block}_end:`,
    );
    expect(first[block]).toMatchObject({ x: 2, y: 0 });
    expect(warnings).toEqual([expect.stringContaining(`${block} of frame 0`)]);
  });

  it('keeps the second header and warns', async () => {
    const opened = await openText(`${header('jump_height -9')}\n${frame(0)}${header('name: Later')}`);
    expect([opened.data.name, opened.fighter.header.jump_height]).toEqual(['Later', 0]);
    expect(opened.warnings).toEqual(['data/a.txt:5: Written twice, so the last one is used: the header.']);
  });

  it.each([
    ['<frame> 7 big  left hook\nstray wait: 2', 'big left hook'],
    ['<frame> 7 big hook wait: 2', 'big hook'],
    ['<frame> 7\nwait: 2', ''],
    ['<frame> 7hook\nwait: 2', 'hook'],
    ['<frame>7 hook wait: 2', 'hook'],
  ])('finds the number and name in %j', async (text, name) => {
    const { fighter: read } = await openText(fighter(`${text}<frame_end>`));
    expect(read.frames).toMatchObject([{ number: 7, name, wait: 2 }]);
  });

  it.each(['', '<frame_ned>', '<frame_end', 'frame_end>'])(
    'closes a frame that ends in %j at the next',
    async (end) => {
      const { fighter: read } = await openText(
        fighter(`<frame> 0 a wait: 1 bdy: x: 1 ${end}\n${frame(1, 'wait: 2')}`),
      );
      expect(read.frames).toMatchObject([
        { wait: 1, bdy: [{ x: 1 }] },
        { wait: 2, bdy: [] },
      ]);
    },
  );

  it('closes a block at the next block or the end of the frame', async () => {
    expect((await openFrame('itr: x: 1 bdy: x: 2')).first).toMatchObject({
      itr: [{ x: 1 }],
      bdy: [{ x: 2 }],
    });
  });

  it('skips ends that nothing opened', async () => {
    const text = fighter(
      `<frame_end> ${frame(0, 'itr_end: wait: 2 bdy: x: 1 itr_end: y: 2 bdy_end:')} <frame_end>`,
    );
    expect((await openText(text)).fighter.frames).toMatchObject([
      { wait: 2, itr: [], bdy: [{ x: 1, y: 2 }] },
    ]);
  });

  it('loads a character or object that lacks standard frames, and says which', async () => {
    const { objects, problems } = await openText(fighter(spawning(200) + frame(5) + frame(7)), {
      'data/b.txt': thing(frame(3)),
      'data/data.txt': index([1, 0, 'a.txt'], [200, 3, 'b.txt']),
    });
    expect(objects).toHaveLength(1);
    expect(problems).toMatchObject([
      { severity: 'warning', file: 'data/a.txt', message: expect.stringContaining('absent: 6, 8, 9, 10') },
      { severity: 'warning', file: 'data/b.txt', message: 'Standard frames that are absent: 0.' },
    ]);
  });

  it('names an oid that the index lacks', async () => {
    expect(
      (await openText(fighter(spawning(207)), { 'data/data.txt': index([1, 0, 'a.txt']) })).warnings,
    ).toEqual(['data/a.txt:2: Objects that are absent, since no data.txt lists them: id 207.']);
  });
});

describe('sheets', () => {
  it.each([
    ['0-5', '6-11'],
    ['0-69', '0-69'],
    ['0', '40'],
    ['5-0', '11-6'],
  ])('numbers pictures by the running total, whatever the labels %s and %s say', async (first, second) => {
    const { art } = await openSheets(`${sheet(first, 'sprite\\a.bmp')} ${sheet(second, 'sprite/b.bmp')}`);
    const { sheets } = art.fighter;
    expect(findPicture(sheets, 5)).toEqual({ image: 'sprite/a.bmp', cell: { x: 20, y: 20, w: 9, h: 19 } });
    expect(findPicture(sheets, 7)).toEqual({ image: 'sprite/b.bmp', cell: { x: 10, y: 0, w: 9, h: 19 } });
  });

  it.each([6, 999, -1])('draws nothing for pic %i, which no sheet holds', async (pic) => {
    const { art } = await openSheets(sheet('0-999', 'sprite\\a.bmp'));
    expect(findPicture(art.fighter.sheets, pic)).toBeNull();
  });

  it.each([
    ['SPRITE\\A.BMP', 'Sprite/a.bmp'],
    ['sprite\\sys\\a.bmp', 'art/a.bmp'],
    ['sprite\\a.bmp', 'sprite/a.png'],
    ['sprite\\my hero.bmp', 'sprite/my hero.bmp'],
    ['C:\\Games\\LF2\\sprite\\a.bmp', 'sprite/a.bmp'],
  ])('finds %s at %s', async (written, real) => {
    const { art, warnings } = await openSheets(sheet('0-5', written), { [real]: '' });
    expect([art.fighter.sheets, warnings]).toEqual([[{ image: real, w: 9, h: 19, row: 3, col: 2 }], []]);
  });

  it('names an absent sheet and keeps the numbers of the rest', async () => {
    const { art, warnings } = await openSheets(
      `${sheet('0-5', 'gone.bmp')} ${sheet('6-11', 'sprite\\b.bmp')}`,
    );
    expect([0, 6].map((pic) => findPicture(art.fighter.sheets, pic)?.image)).toEqual([null, 'sprite/b.bmp']);
    expect(warnings).toEqual(['data/a.txt:1: Images that are absent: gone.bmp.']);
  });
});

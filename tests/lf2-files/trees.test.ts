import { describe, expect, it } from 'vitest';
import { LIMITS } from '$lib/game/limits';
import { NO_ID } from '$lib/lf2/files/data';
import { unpackGameplay } from '$lib/lf2/files/packed';
import { couldBeLf2Data, readLf2 } from '$lib/lf2/files/read';
import { encipher, fighter, frame, header, index, open, spawning, thing, treeOf } from './samples';

const GAME = {
  'data/data.txt': index(
    [1, 0, 'a.dat'],
    [2, 0, 'b.dat'],
    [100, 1, 'club.dat'],
    [200, 3, 'ball.dat'],
    [201, 3, 'spark.dat'],
  ),
  'data/a.dat': encipher(fighter(spawning(200))),
  'data/b.dat': encipher(fighter()),
  'data/club.dat': encipher(thing()),
  'data/ball.dat': encipher(thing(spawning(201))),
  'data/spark.dat': encipher(thing(spawning(200))),
};

const within = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));

const idsOf = (objects: { id: number }[]) => objects.map(({ id }) => id);

describe('a game', () => {
  it('gives each character the weapons and all that it can spawn, and no more', async () => {
    const { characters, warnings } = await open(GAME);
    expect(characters.map(({ data }) => idsOf(unpackGameplay(data.gameplay).objects))).toEqual([
      [100, 200, 201],
      [100],
    ]);
    expect(warnings).toEqual([]);
  });

  it.each([
    ['a transformation', 1, frame(0, 'state: 8051'), [51]],
    ['state 9995', 1, frame(0, 'state: 9995'), [50]],
    ['state 9996', 1, frame(0, 'state: 9996'), [217, 218]],
    ['a launcher', 1, spawning(200), [200, 221, 222]],
    ["a character's own hit_Fa, which is no launcher", 1, frame(0, 'hit_Fa: 9'), []],
    ['fusion', 7, frame(0), [51]],
    ['fusion and ice', 8, frame(0), [51, 209]],
  ])('follows %s', async (_, id, frames, expected) => {
    const others = [50, 51, 209, 217, 218, 221, 222, 999].map((id): [number, number, string] => [
      id,
      5,
      'c.txt',
    ]);
    const { objects } = await open({
      'data/data.txt': index([id, 0, 'a.txt'], [200, 3, 'b.txt'], ...others),
      'data/a.txt': fighter(frames),
      'data/b.txt': thing(frame(0, 'hit_Fa: 9')),
      'data/c.txt': thing(),
    });
    expect(idsOf(objects)).toEqual([...expected, 999]);
  });

  it('reads each data file once, and no image', async () => {
    const tree = treeOf({ ...GAME, 'data/b.dat': header('head: face.bmp') + spawning(200), 'face.bmp': '' });
    await readLf2(tree);
    expect(tree.reads.sort()).toEqual(Object.keys(GAME).sort());
  });

  it('reads only what one character needs, and gives the same character', async () => {
    const tree = treeOf(GAME);
    const { characters } = await readLf2(tree, 'data/b.dat');
    expect(tree.reads.sort()).toEqual(['data/b.dat', 'data/club.dat', 'data/data.txt']);
    expect(characters).toEqual([(await open(GAME)).characters[1]]);
  });

  it('passes over stages, backgrounds, spare indexes, readmes and clutter', async () => {
    const { characters, warnings } = await open({
      ...GAME,
      'data/stage.dat': encipher('<stage> id: 0 <phase> bound: 900 <phase_end> <stage_end>'),
      'data/spare.dat': encipher(index([1, 3, 'a.dat'])),
      'bg/bg.js': 'define({ name: "Yard", layer: [] });',
      'readme.txt': 'Change <frame> 0 to taste: wait: often',
      'data/empty.dat': '',
      '__MACOSX/data/a.dat': fighter(),
      'data/._a.dat': fighter(),
    });
    expect([characters.length, warnings]).toEqual([2, []]);
  });

  it('keeps two games apart, with an id for each character', async () => {
    const second = {
      'data/data.txt': index([5, 0, 'a.dat'], [200, 3, 'ball.dat']),
      'data/a.dat': GAME['data/a.dat'],
    };
    const { characters, warnings } = await open({ ...within('one', GAME), ...within('two', second) });
    expect(characters.map(({ data }) => data.id)).toEqual(['a', 'b', 'a-2']);
    expect(unpackGameplay(characters[2].data.gameplay)).toMatchObject({ fighter: { id: 5 }, objects: [] });
    expect(warnings).toEqual([
      'two/data/a.dat:2: Objects whose file is absent or has no frames: id 200 (data\\ball.dat).',
      'two/data/data.txt:3: Listed files that are absent: data\\ball.dat.',
    ]);
  });

  it('opens the data folder on its own', async () => {
    const flat = Object.fromEntries(Object.entries(GAME).map(([path, content]) => [path.slice(5), content]));
    expect(idsOf((await open(flat)).objects)).toEqual([100, 200, 201]);
  });
});

describe('an index', () => {
  it('takes notes, disabled lines, odd spaces, any case and one file under several ids', async () => {
    const lines = [
      '<object>',
      '#id: 9 type: 0 file: data\\a.dat',
      'id:\u00A01\u00A0type:\u00A00\u00A0file:\u00A0DATA\\A.DAT # hero',
      'id: 200 type: 3 file: data/ball.dat',
      'id:201 type:1 file:data\\ball.dat',
      '<object_end> <background>',
      'id: 4 file: bg\\bg.dat',
      '<background_end>',
      'id: 100~199 drop weapon',
    ].join('\r\n');
    for (const encoding of ['utf8', 'latin1'] as const) {
      const opened = await open({ ...GAME, 'data/data.txt': Buffer.from(lines, encoding) });
      expect([opened.fighter.id, opened.warnings]).toEqual([1, []]);
      expect(opened.objects).toMatchObject([
        { id: 200, type: 3 },
        { id: 201, type: 1 },
      ]);
    }
  });

  it("is believed over a projectile's character header", async () => {
    const { characters } = await open({ ...GAME, 'data/ball.dat': fighter() });
    expect(characters.map(({ path }) => path)).toEqual(['data/a.dat', 'data/b.dat']);
  });

  it('warns of a repeated id and a bad entry', async () => {
    const opened = await open({
      ...GAME,
      'data/data.txt': index([200, 3, 'club.dat'], [200, 1, 'ball.dat'], [7, 9, 'b.dat']),
    });
    expect(opened.objects).toMatchObject([{ id: 200, type: 3 }]);
    expect(opened.warnings).toEqual([
      expect.stringMatching(/:3: Ids listed twice/),
      expect.stringMatching(/:4: An entry needs/),
    ]);
  });

  it.each(['v1.10\\ball.dat', 'ball.old.dat', 'my ball.dat'])('may name %s', async (name) => {
    const { objects } = await open({
      'data/data.txt': index([1, 0, 'a.dat'], [200, 3, name]),
      'data/a.dat': GAME['data/a.dat'],
      [`data/${name.replace('\\', '/')}`]: thing(),
    });
    expect(idsOf(objects)).toEqual([200]);
  });

  it.each([
    ['a misspelt type', GAME['data/data.txt'].replace('type: 3', 'tpye: 3'), /data\.txt:5: An entry needs/],
    ['nothing in it', '', /data\.txt: This index lists nothing/],
    ['UTF-16', Buffer.from(`\uFEFF${GAME['data/data.txt']}`, 'utf16le'), /data\.txt: This file is UTF-16/],
  ])('with %s is named', async (_, content, message) => {
    const { warnings } = await open({ ...GAME, 'data/data.txt': content }, 'data/a.dat');
    expect(warnings).toContainEqual(expect.stringMatching(message));
  });

  it('lends its id to a deciphered copy of a character', async () => {
    const copy = await open({ ...GAME, 'data/a.txt': fighter(spawning(200)) }, 'data/a.txt');
    expect(copy.data).toEqual((await open(GAME, 'data/a.dat')).data);
  });

  it("may be F.LF's, with types as words", async () => {
    const { fighter: read, objects } = await open({
      'data/data.js': `define({ object: [{id: 3, type: 'character', file: 'data/a.js'}, // hero
        {id: 150, type: 'heavyweapon', file: 'data/rock.js'}] });`,
      'data/a.js': 'define({ bmp: {}, frame: { 0: {} } })',
      'data/rock.js': 'define({ bmp: {}, frame: { 0: {} } })',
      'data/properties.js': 'define(function () { return 1; });',
    });
    expect([read.id, objects]).toMatchObject([3, [{ id: 150, type: 2 }]]);
  });
});

describe('an add-on', () => {
  const files = { 'hero.dat': encipher(fighter(spawning(250))), 'shot.dat': encipher(thing()) };
  const readme =
    'Add these to data.txt:\nid: 77 type: 0 file: data\\hero.dat\n  id: 250  type: 3  file: data\\shot.dat\nEnjoy!';

  it.each(['Read Me.txt', 'docs/readme.txt'])('takes its ids from %s', async (path) => {
    const opened = await open(within('Hero', { ...files, [path]: readme }), 'Hero/hero.dat');
    expect([opened.fighter.id, idsOf(opened.objects), opened.warnings]).toEqual([77, [250], []]);
  });

  it('also gets the weapons of a game that it lies in', async () => {
    const { objects } = await open(
      { ...GAME, ...within('Hero', { ...files, 'readme.txt': readme }) },
      'Hero/hero.dat',
    );
    expect(idsOf(objects)).toEqual([100, 250]);
  });

  it('plays without any ids, and says what is absent', async () => {
    const opened = await open({ ...files, 'ball.dat': fighter(frame(0, 'state: 3000')) });
    expect([opened.characters.length, opened.fighter.id]).toEqual([1, NO_ID]);
    expect(opened.warnings).toEqual([expect.stringContaining('id 250')]);
  });

  it('gets an id that is safe in a URL', async () => {
    const { characters } = await open({
      'My Hero (v2)!.txt': fighter(),
      'Zoë.txt': fighter(),
      '拳.txt': fighter(),
    });
    expect(characters.map(({ data }) => data.id)).toEqual(['my-hero-v2', 'zoe', 'fighter']);
  });
});

describe('errors', () => {
  it.each([
    ['data/ball.dat', /a weapon, projectile or other object/],
    ['data/data.txt', /not LF2 object data/],
  ])('says what %s is when it is asked for', async (path, message) => {
    const result = await readLf2(treeOf(GAME), path);
    expect(result).toMatchObject({
      characters: [],
      problems: [{ severity: 'error', file: path, message: expect.stringMatching(message) }],
    });
  });

  it.each([
    ['is cut short', encipher(fighter()).subarray(0, 130), /no <frame>/],
    [
      'has too many boxes',
      fighter(frame(0, 'bdy: bdy_end: '.repeat(LIMITS.boxesOnTick + 1))),
      /limit of 64 boxes/,
    ],
    ['is UTF-16', Buffer.from(`\uFEFF${fighter()}`, 'utf16le'), /UTF-16/],
    ['is too large', new Uint8Array(LIMITS.dataFileBytes + 1), /limit of 8 MB/],
  ])('opens the rest when one character %s', async (_, content, message) => {
    const { characters, problems } = await open({ ...GAME, 'data/a.dat': content });
    expect(characters.map(({ path }) => path)).toEqual(['data/b.dat']);
    expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
      { file: 'data/a.dat', message: expect.stringMatching(message) },
    ]);
  });

  it('says that a file ends inside a frame', async () => {
    const { warnings } = await open({ 'a.txt': fighter(`${frame(0)}<frame> 7 kick wait: 2`) });
    expect(warnings).toEqual([expect.stringMatching(/cut short.*frame 7/)]);
  });

  it('says once that a copy has no images, and once that it has no index', async () => {
    const text = (id: number) => header(`head: face${id}.bmp`) + spawning(id);
    expect((await open({ 'a.txt': text(1), 'b.txt': text(2) })).warnings).toEqual([
      expect.stringMatching(/^a\.txt: Images .*: face1\.bmp, face2\.bmp\.$/),
      expect.stringMatching(/^a\.txt: There is no data\.txt.*: id 1, id 2\.$/),
    ]);
  });

  it('makes one warning of a fault that repeats', async () => {
    const frames = Array.from({ length: 50 }, (_, number) => frame(number, 'next: 500'));
    expect((await open({ 'a.txt': fighter(frames.join('')) })).warnings).toEqual([
      expect.stringContaining('and 42 more'),
    ]);
  });
});

it('tells from its name whether a file could be LF2 data', () => {
  const paths = ['data/A.DAT', 'a.txt', 'a.js', 'a.json', 'a.bmp', '.git/a.txt', 'node_modules/a/a.js'];
  expect(paths.filter(couldBeLf2Data)).toEqual(['data/A.DAT', 'a.txt', 'a.js']);
});

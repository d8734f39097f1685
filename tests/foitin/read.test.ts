import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { foitin } from '$lib/foitin';
import { readFoitin } from '$lib/foitin/read';
import { hashOf } from '$lib/game/identity';
import { InputError } from '$lib/game/problem';
import { jsonSchemas, SCHEMA_FOLDER } from '../../src/build/json-schemas';
import { attack, foitinData, foitinFiles, JAB, type Moves } from '../support/foitin';
import { memoryTree } from '../support/tree';
import { bout } from './bout';

const MANIFEST = 'manifest.json';
const JAB_FILE = 'moves/jab/data.json';
const BOX = JAB.hitboxes['6-8'];

/** A folder with a picture for each move, so that it has nothing to be warned of. */
function filesOf(manifest = {}, moves: Moves = {}) {
  const files = foitinFiles(manifest, moves);
  const pictures = Object.keys(files).map((path) => [path.replace('data.json', 'frames/0.png'), '']);
  return { ...Object.fromEntries(pictures), ...files };
}

const without = (files: object, unwanted: string) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes(unwanted)));

const read = (files: Record<string, unknown>, folder = '') => readFoitin(memoryTree(files), folder);
const withJab = (fields: object) => filesOf({}, { jab: { ...JAB, ...fields } });
const jabText = JSON.stringify(JAB, null, 2);

describe('a file as people save it', () => {
  test.each<[string, Record<string, unknown>]>([
    ['a byte-order mark', { [JAB_FILE]: `\uFEFF${jabText}` }],
    ['CRLF', { [JAB_FILE]: jabText.replaceAll('\n', '\r\n') }],
    ['comments', { [JAB_FILE]: `// the jab\n${jabText.replace('"damage"', '/* light */ "damage"')}` }],
    ['trailing commas', { [JAB_FILE]: jabText.replace(/\n\s*([\]}])/g, ',$1') }],
    ['spaces in a range', withJab({ hitboxes: { ' 6 - 8 ': BOX } })],
    ['a range in pieces', withJab({ hitboxes: { '8': BOX, '6-7': BOX } })],
    ['defaults spelt out', withJab({ guard: 'mid', hitstop: 0, cancels: [], loop: false, launch: null })],
    [
      "another tool's fields",
      withJab({
        $schema: 'x.json',
        notes: { a: [1] },
        author: 'me',
        constructor: 1,
        frames: 12,
        ['__proto__']: 1,
      }),
    ],
    ['letter case in a binding', filesOf({ normals: { p: 'JAB' } })],
    ['the plain button as 5P', filesOf({ normals: { ' 5P': 'jab' } })],
    ['another name and colour', filesOf({ name: 'Zoë', color: '#F80' })],
    [
      'junk',
      { '.DS_Store': '', 'moves/jab/._data.json': '?', 'moves/Thumbs.db': '', 'moves/_old/data.json': '?' },
    ],
  ])('with %s is the same character', async (_, changes) => {
    const { data, problems } = await read({ ...filesOf(), ...changes });
    expect(problems).toEqual([]);
    expect(hashOf(data!)).toBe(hashOf(foitinData()));
  });

  test('with a move that nothing uses is the same character, with a warning', async () => {
    const { data, problems } = await read(filesOf({}, { spare: attack() }));
    expect(problems).toMatchObject([{ severity: 'warning', file: 'moves/spare/data.json' }]);
    expect(hashOf(data!)).toBe(hashOf(foitinData()));
  });

  test('with its keys sorted is the same character, with the same buttons', () => {
    const normals = Object.entries({ P: 'jab', '6P': 'straight', K: 'kick', 'j.K': 'kick', A: 'jab' });
    const [written, sorted] = [normals, normals.toSorted()].map((entries) =>
      foitinData({ normals: Object.fromEntries(entries) }, { straight: attack(), kick: attack() }),
    );
    expect(hashOf(sorted)).toBe(hashOf(written));
    expect(foitin.compile(sorted).buttons).toEqual(['P', 'K', 'A']);
  });

  test('may name moves in any script, however the disk composes them', async () => {
    const { data } = await read(filesOf({ normals: { ж: 'épée' } }, { ['épée'.normalize('NFD')]: JAB }));
    expect(foitin.compile(data!).actions).toMatchObject([{ move: 'épée', notation: '5Ж' }]);
  });
});

describe('an error', () => {
  const nineButtons = Object.fromEntries([...'ABCDEFGHI'].map((button) => [button, 'jab']));

  test.each<[Record<string, unknown>, string, RegExp]>([
    [without(filesOf(), MANIFEST), MANIFEST, /is missing/],
    [without(filesOf(), 'getup'), 'moves/getup/data.json', /needs the move "getup"/],
    [filesOf({ health: '1000' }), MANIFEST, /^health: expected a number, without quotes, but found "1000"/],
    [filesOf({ walk_speed: undefined }), MANIFEST, /^walk_speed: is missing; add it as a number/],
    [filesOf({ jump_velocity: 13 }), MANIFEST, /^jump_velocity: .*Up is negative/],
    [
      filesOf({ normals: { P: 'jabb' } }),
      MANIFEST,
      /^normals\.P: there is no move "jabb"; did you mean "jab"/,
    ],
    [filesOf({ normals: { '236P': 'jab' } }), MANIFEST, /belongs in "command_moves"/],
    [filesOf({ normals: { P: 'jab', p: 'idle' } }), MANIFEST, /^normals\.p: is the same input/],
    [filesOf({ normals: nineButtons }), MANIFEST, /limit of 8 buttons/],
    [
      filesOf({ command_moves: [{ motion: [2, 0], button: 'P', move: 'jab' }] }),
      MANIFEST,
      /^command_moves\[0\]\.motion\[1\]/,
    ],
    [filesOf({ wardrobe: { states: ['a', 'A'] } }), MANIFEST, /^wardrobe\.states\[1\]/],
    [{ ...filesOf(), [JAB_FILE]: jabText.slice(0, 40) }, JAB_FILE, /not valid JSON/],
    [{ ...filesOf(), [JAB_FILE]: '' }, JAB_FILE, /not valid JSON/],
    [{ ...filesOf(), [JAB_FILE]: '[]' }, JAB_FILE, /expected an object/],
    [{ ...filesOf(), [JAB_FILE]: '['.repeat(200_000) }, JAB_FILE, /nested too deeply/],
    [{ ...filesOf(), [JAB_FILE]: new Uint8Array([0xff, 0xfe, 0x7b, 0]) }, JAB_FILE, /UTF-8/],
    [withJab({ total: 3601 }), JAB_FILE, /^total: expected at most 3,600/],
    [withJab({ hitstun: 1.5 }), JAB_FILE, /^hitstun: expected a whole number/],
    [withJab({ guard: 'overhead' }), JAB_FILE, /^guard: expected one of "mid", "low", "high"/],
    [withJab({ active: [8, 6] }), JAB_FILE, /^active: .*\[6, 8\]/],
    [withJab({ active: [6, 30] }), JAB_FILE, /^active: .*total of 22/],
    [withJab({ hitboxes: { six: BOX } }), JAB_FILE, /^hitboxes\.six: .*"6-8"/],
    [withJab({ hitboxes: { '1-999999999': BOX } }), JAB_FILE, /limit of 3,600 ticks/],
    [withJab({ hitboxes: { '6': [[1, 2, 3]] } }), JAB_FILE, /^hitboxes\["6"\]\[0\].*\[x, y, w, h\]/],
    [withJab({ hitboxes: { '6': new Array(64).fill(BOX[0]), '6-7': BOX } }), JAB_FILE, /limit of 64/],
    [withJab({ hits: [{ active: [6, 7] }, { active: [7, 8] }] }), JAB_FILE, /^hits\[1\]\.active/],
    [
      withJab({ projectile: { tick: 3, move: 'shot', velocity: [5, 0] } }),
      JAB_FILE,
      /add moves\/shot\/data\.json/,
    ],
    [withJab({ throw: { tech_window: 9, release: 3 } }), JAB_FILE, /^throw\.release: .*at least 9/],
  ])('names the file, the field and the fix: case %#', async (files, file, message) => {
    const { data, problems } = await read(files);
    expect(data).toBeNull();
    expect(problems.filter(({ severity }) => severity === 'error')).toMatchObject([
      { file, message: expect.stringMatching(message) },
    ]);
  });

  test.each([
    ['{“total”: 9}', /straight double quotes/],
    ["{'total': 9}", /straight double quotes/],
    ['{"total":\u00A09}', /invisible character/],
    ['{"total"：9}', /plain comma or colon/],
    ['{"total": 9, "loop": True}', /write true, false or null/],
    ['{"total": 9, "pushback": .5}', /as 0\.5/],
    ['{total: 9}', /name in double quotes/],
    ['# jab\n{"total": 9}', /comment with \/\//],
    [' \n', /the file is empty/],
  ])('in the JSON %j comes with its fix', async (text, fix) => {
    const { problems } = await read({ ...filesOf(), [JAB_FILE]: text });
    expect(problems).toMatchObject([{ file: JAB_FILE, message: expect.stringMatching(fix) }]);
  });

  test.each([
    [MANIFEST, 'manifest.json.txt', /rename manifest\.json\.txt/],
    [JAB_FILE, `${JAB_FILE}.txt`, /rename it to data\.json/],
    ['moves/getup/data.json', 'moves/get_up/data.json', /is moves\/get_up meant to be it/],
    [JAB_FILE, 'moves/jba/data.json', /did you mean "jba"/],
  ])('says when %s was saved as %s', async (path, wrong, message) => {
    const { [path]: content, ...rest } = filesOf();
    const { problems } = await read({ ...rest, [wrong]: content });
    expect(problems.map((problem) => problem.message).join('\n')).toMatch(message);
  });

  test('gives the line and text of the last of a repeated field, past any nested value', async () => {
    const text = '{\n"total": 9,\n"x": [{"total": 1}],\n"total": [1, 2], "y": 3\n}';
    expect((await read({ ...filesOf(), [JAB_FILE]: text })).problems).toMatchObject([
      { line: 4, message: expect.stringContaining('given twice') },
      { line: 4, message: expect.stringContaining('but found [1, 2].') },
    ]);
  });

  test('gives the line', async () => {
    const { problems } = await read({ ...filesOf(), [JAB_FILE]: '{\n"total": 9,\n"damage": true\n}' });
    expect(problems).toMatchObject([{ line: 3 }]);
  });

  test('for a limit comes before anything is read', async () => {
    const unreadable = () => Promise.reject(new Error('a file was read'));
    const huge = { ...memoryTree(filesOf()), size: () => 9e6, read: unreadable };
    expect((await readFoitin(huge, '')).problems[0].message).toMatch(/limit of 8 MB/);
    const moves = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`m${index}`, JAB]));
    const many = { ...memoryTree(foitinFiles({}, moves)), read: unreadable };
    expect((await readFoitin(many, '')).problems[0].message).toMatch(/limit of 1,000 moves/);
  });
});

const twice = { motion: [2, 6], button: 'P', move: 'jab' };

test.each<[Record<string, unknown>, RegExp]>([
  [withJab({ startup: 6 }), /^startup: is 6 .*make "startup" 5/],
  [withJab({ hitboxes: { '6-9': BOX } }), /tick 9 is outside "active"/],
  [withJab({ hitboxes: {} }), /^active: has no hitbox/],
  [withJab({ hitsun: 3 }), /^hitsun: .*did you mean "hitstun"/],
  [withJab({ counter_hit: { Damage: 3 } }), /^counter_hit\.Damage: .*did you mean "damage"/],
  [
    withJab({ hits: [{ active: [6, 8], launch: { velocity: [1, -9], jugle_limit: 2 } }] }),
    /^hits\[0\]\.launch\.jugle_limit: .*"juggle_limit"/,
  ],
  [filesOf({ command_moves: [{ ...twice, widnow: 20 }] }), /^command_moves\[0\]\.widnow: .*"window"/],
  [withJab({ juggle_limit: 2 }), /^juggle_limit: .*belongs inside "launch"/],
  [withJab({ counter_hit: { chip: 2 } }), /^counter_hit\.chip: .*belongs at the top/],
  [filesOf({ hp_bands: true }), /^hp_bands: .*belongs inside "wardrobe"/],
  [withJab({ hurtboxes: { '6-8': BOX } }), /^hurtboxes\["6-8"\]: .*inside "frames"/],
  [withJab({ cancels: ['uppercut'] }), /^cancels\[0\]: there is no move "uppercut"/],
  [filesOf({ color: 'teal' }), /^color: .*#rrggbb/],
  [filesOf({ command_moves: [twice, twice] }), /^command_moves\[1\]: does not come out/],
  [foitinFiles(), /no images/],
])('a doubtful character loads with a warning: case %#', async (files, message) => {
  const { data, problems } = await read(files);
  expect(data).not.toBeNull();
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
});

describe('pictures', () => {
  const frames = (folder: string, ...names: string[]) =>
    Object.fromEntries(names.map((name) => [`pack/zed/moves/${folder}/${name}`, '']));
  const files = {
    ...foitinFiles({ wardrobe: { states: ['geared', 'base'] } }, {}, 'pack/zed'),
    ...frames('jab/frames', '10.png', '2.PNG', '1.webp', 'Thumbs.db', '._1.png'),
    ...frames('idle/frames', '0.png'),
    ...frames('idle/frames@geared', '0.png'),
    'pack/zed/Portrait.PNG': '',
    'pack/zed2/manifest.json': '?',
  };
  const load = async () => foitin.compile((await read(files, 'pack/zed')).data!);
  const short = (path: string) => path.replace('pack/zed/moves/', '');

  test('are listed in natural order, the first look first', async () => {
    const { images, portrait } = await load();
    expect(portrait).toBe('pack/zed/Portrait.PNG');
    expect(images.map(short)).toEqual([
      'idle/frames@geared/0.png',
      'jab/frames/1.webp',
      'jab/frames/2.PNG',
      'jab/frames/10.png',
      'idle/frames/0.png',
    ]);
  });

  test('are spread over the ticks, and fall back to the base look move by move', async () => {
    // floor((t - 1) * 3 / 22) steps on ticks 9 and 16.
    const { at } = bout(await load(), { p1: '5P 5*22 2', x: [0, 500] });
    const shown = [8, 9, 15, 16, 22, 23, 24].map((tick) => at(tick).sprite);
    expect(shown.map((sprite) => (typeof sprite === 'string' ? sprite : short(sprite.image)))).toEqual([
      'jab/frames/1.webp',
      'jab/frames/2.PNG',
      'jab/frames/2.PNG',
      'jab/frames/10.png',
      'jab/frames/10.png',
      'idle/frames@geared/0.png',
      'missing',
    ]);
  });
});

describe('data from a link', () => {
  const data = foitinData();
  const changed = (fields: object) => ({ ...data, gameplay: { ...(data.gameplay as object), ...fields } });

  test('plays the same without art', () => {
    const character = foitin.compile({ ...JSON.parse(JSON.stringify(data)), art: null });
    expect(bout(character, { p1: '5P' }).advantage()).toBe(-2);
  });

  test.each([
    { ...data, gameplay: null },
    { ...data, art: 7 },
    changed({ moves: [] }),
    changed({ gravity: 0 }),
    changed({ forwardDash: 500 }),
    changed({ bindings: [{ move: 9, buttons: 2 }] }),
  ])('is refused when unsound: case %#', (unsound) => {
    expect(() => foitin.compile(unsound)).toThrow(InputError);
  });
});

test.each([...jsonSchemas()])('%s is as `npm run schemas` would write it', (file, text) => {
  expect(JSON.parse(readFileSync(`${SCHEMA_FOLDER}/${file}`, 'utf8'))).toEqual(JSON.parse(text));
});

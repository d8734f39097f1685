import { describe, expect, it } from 'vitest';
import { scan } from '$lib/library/scan';
import { textOf, treeOfFiles, withChanges } from '$lib/workshop/edit/files';
import { readJson, valueAt } from '$lib/workshop/edit/json';
import { fitBoxes } from '$lib/workshop/pipeline/boxes';
import { STYLE_NAMES } from '$lib/workshop/pipeline/styles';
import { drawVariant } from '$lib/workshop/pipeline/variant';
import { studio } from '../../src/cli/studio';
import { drawnIn, holds } from './pixels';
import { ARM_Y, CENTRED, clip, HEAD, JAB, STANDING } from './renders';

const JAB_FILE = 'moves/jab/data.json';
const JAB_START =
  '\uFEFF{\r\n\t// fast\r\n\t"total": 18,\r\n\t"active": [7, 9],\r\n\t"damage": 30,\r\n\t"mine": true,';
const OWN = '{ "total": 20, "hurtboxes": { "default": [[-9, -90, 18, 90]] } }';
const UNTOUCHABLE = '{ "total": 20, "hurtboxes": { "default": [] } }';
const PLAIN = ['walk_f', 'walk_b', 'crouch', 'jump', 'block', 'hit', 'getup'];

const files = withChanges(
  new Map(),
  Object.entries({
    'manifest.json':
      '{ "health": 900, "walk_speed": 3, "back_speed": 2, "jump_velocity": -14, "normals": { "P": "jab" } }',
    ...Object.fromEntries(PLAIN.map((name) => [`moves/${name}/data.json`, '{ "total": 20 }'])),
    'moves/idle/data.json': OWN,
    'moves/knockdown/data.json': UNTOUCHABLE,
    [JAB_FILE]: `${JAB_START}\r\n}\r\n`,
    ...clip('moves/idle/frames', [STANDING], CENTRED),
    ...clip('moves/knockdown/frames', [STANDING], CENTRED),
    ...clip('moves/jab/frames', JAB, CENTRED),
  }),
);

async function after(tool, request, before = files) {
  const edit = await tool(treeOfFiles(before), request, studio);
  const next = withChanges(before, edit.changes);
  const field = (path, ...keys) => valueAt(readJson(textOf(next.get(path)!)), keys);
  return { ...edit, next, field, paths: edit.changes.map(([path]) => path) };
}

describe('boxes for a folder', () => {
  it('go to moves that have none, and leave the rest of the file as it was', async () => {
    const { paths, kept, next, field } = await after(fitBoxes, { kind: 'hurtboxes' });
    expect([paths, kept]).toEqual([[JAB_FILE], ['idle']]);
    const text = textOf(next.get(JAB_FILE)!);
    expect(text.startsWith(`${JAB_START}\r\n\t"hurtboxes": {\r\n`)).toBe(true);
    expect(text).not.toMatch(/[^\r]\n/);
    expect(field(JAB_FILE, 'hurtboxes', 'frames', '7-9').some((box) => holds(box, { x: 59, y: ARM_Y }))).toBe(
      true,
    );
    expect(field(JAB_FILE, 'hitboxes')).toBeUndefined();
  });

  it("replace an author's only when asked, and make an untouchable move hittable only by name", async () => {
    const all = await after(fitBoxes, { kind: 'hurtboxes', replace: true });
    expect(all.changed).toEqual(['idle', 'jab']);
    expect(all.field('moves/idle/data.json', 'hurtboxes', 'default', 0)).toEqual(HEAD);
    expect((await after(fitBoxes, { kind: 'hurtboxes', replace: true }, all.next)).changes).toEqual([]);
    const named = await after(fitBoxes, { kind: 'hurtboxes', replace: true, moves: ['Knockdown'] });
    expect(named.changed).toEqual(['knockdown']);
  });

  it('suggest a hitbox on the active ticks', async () => {
    const { paths, field } = await after(fitBoxes, { kind: 'hitboxes' });
    expect(paths).toEqual([JAB_FILE]);
    expect(Object.keys(field(JAB_FILE, 'hitboxes'))).toEqual(['7-9']);
    expect(holds(field(JAB_FILE, 'hitboxes', '7-9', 0), { x: 59, y: ARM_Y })).toBe(true);
    expect(field(JAB_FILE, 'hurtboxes')).toBeUndefined();
  });

  it('find the active ticks of a named move that has none', async () => {
    const bare = withChanges(files, [[JAB_FILE, '{ "total": 30 }']]);
    const { field } = await after(fitBoxes, { kind: 'hitboxes', moves: ['jab'] }, bare);
    expect(field(JAB_FILE)).toMatchObject({ startup: 10, active: [11, 15] });
  });

  it('name a move that is not there, and a file that is broken', async () => {
    await expect(after(fitBoxes, { kind: 'hurtboxes', moves: ['jabb'] })).rejects.toThrow(
      'did you mean "jab"',
    );
    const broken = withChanges(files, [[JAB_FILE, '{ "total": ']]);
    await expect(after(fitBoxes, { kind: 'hurtboxes' }, broken)).rejects.toThrow(JAB_FILE);
  });
});

describe('a wardrobe look', () => {
  const place = ({ x, y }) => `${x},${y}`;
  async function jabIn(style) {
    const { next } = await after(drawVariant, { style, moves: ['jab'] });
    const frame = (index) => drawnIn(next.get(`moves/jab/frames@${style}/000${index}.png`)!);
    return { base: await drawnIn(files.get('moves/jab/frames/3.png')!), look: await frame(2), frame };
  }

  it.each(STYLE_NAMES)('%s adds a frame for each, and changes no file but the manifest', async (style) => {
    const { next, paths, field } = await after(drawVariant, { style });
    expect(paths.filter((path) => files.has(path))).toEqual(['manifest.json']);
    expect(paths).toHaveLength(1 + 1 + 1 + JAB.length);
    expect(field('manifest.json', 'wardrobe', 'states')).toEqual(['base', style]);
    expect((await scan(treeOfFiles(next))).problems).toEqual((await scan(treeOfFiles(files))).problems);
  });

  it('torn cuts holes below the head, the same ones for the same pose', async () => {
    const { base, look, frame } = await jabIn('torn');
    const left = new Set(look.points.map(place));
    const holes = base.points.filter((point) => !left.has(place(point)));
    expect(holes.length).toBe(base.points.length - look.points.length);
    expect(holes.length / base.points.length).toBeGreaterThan(0.05);
    expect(holes.length / base.points.length).toBeLessThan(0.4);
    expect(holes.filter((point) => holds(HEAD, point))).toEqual([]);
    expect(await frame(0)).toEqual(await frame(5));
  });

  it.each([
    ['sketch', -1],
    ['wireframe', 1],
  ])('%s keeps the silhouette, and outlines it', async (style, contrast) => {
    const { base, look } = await jabIn(style);
    expect(look.points.map(place)).toEqual(base.points.map(place));
    const green = ({ color }) => (color >> 8) & 0xff;
    const mean = look.points.reduce((sum, point) => sum + green(point), 0) / look.points.length;
    expect(contrast * (green(look.points[0]) - mean)).toBeGreaterThan(40);
  });

  it("keeps an author's own frames unless asked, and then leaves none of them behind", async () => {
    const own = withChanges(
      files,
      Object.entries(clip('moves/idle/frames@torn', [STANDING, STANDING], CENTRED)),
    );
    expect((await after(drawVariant, { style: 'torn' }, own)).kept).toEqual(['idle']);
    const { next } = await after(drawVariant, { style: 'torn', replace: true }, own);
    expect([...next.keys()].filter((path) => path.includes('idle/frames@'))).toEqual([
      'moves/idle/frames@torn/0000.png',
    ]);
  });
});

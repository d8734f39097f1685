import { describe, expect, it } from 'vitest';
import { answerTo } from '$lib/analysis/questions';
import { scan } from '$lib/library/scan';
import { checkBalance } from '$lib/workshop/balance';
import { textOf, treeOfFiles } from '$lib/workshop/edit/files';
import { readJson } from '$lib/workshop/edit/json';
import { pack } from '$lib/workshop/pipeline/pack';
import { studio } from '../../src/cli/studio';
import { memoryTree } from '../support/tree';
import { drawnIn, holds } from './pixels';
import {
  ARM_Y,
  CENTRED,
  clip,
  FIXED,
  HEAD,
  JAB,
  KICK,
  lifted,
  punching,
  render,
  STANDING,
  trimmed,
} from './renders';

const IDLE = clip('idle', [STANDING, STANDING]);

/** A PNG whose header gives a width that its pixels do not have. */
function claiming(width) {
  const bytes = Buffer.from(render(STANDING));
  bytes.writeUInt32BE(width, 16);
  return bytes;
}

async function packed(renders, request = {}) {
  const result = await pack(memoryTree(renders), { id: 'mika', name: 'MIKA', ...request }, studio);
  const { files } = result;
  const framesOf = (move, folder = 'frames') =>
    Promise.all(
      [...files]
        .filter(([path]) => path.startsWith(`moves/${move}/${folder}/`))
        .map(([, bytes]) => drawnIn(bytes)),
    );
  const json = (path) => readJson(textOf(files.get(path)!)) as Record<string, never>;
  return { ...result, framesOf, json };
}

const headOf = ({ points }) => {
  const { x, y } = points.find(({ color }) => color === 0xff0000);
  return [x, y];
};
const tipOf = ({ points }) => Math.max(...points.map(({ x }) => x)) + 1;
const IN_PLACE = HEAD.slice(0, 2);

describe('the pivot', () => {
  const scattered = (folder, poses) =>
    Object.fromEntries(
      poses.map((pose, index) => [
        `${folder}/${index}.png`,
        render(pose, trimmed(pose, (index * 7) % 20, (index * 5) % 12)),
      ]),
    );
  const shaken = (folder, poses) =>
    Object.fromEntries(
      poses.map((pose, index) => [
        `${folder}/${index}.png`,
        render(pose, { ...FIXED, pivot: [60 + 9 * index, 150 - 7 * index] }),
      ]),
    );
  const idle = [STANDING, STANDING];

  it.each([
    ['trimmed frames', { ...IDLE, ...clip('jab', JAB), ...clip('kick', KICK) }],
    ['uneven margins', { ...scattered('idle', idle), ...scattered('jab', JAB), ...scattered('kick', KICK) }],
    [
      'one camera',
      { ...clip('idle', idle, FIXED), ...clip('jab', JAB, FIXED), ...clip('kick', KICK, FIXED) },
    ],
    [
      'a camera for each clip',
      {
        ...clip('idle', idle, FIXED),
        ...clip('jab', JAB, CENTRED),
        ...clip('kick', KICK, { size: [131, 125], pivot: [33, 119] }),
      },
    ],
    ['a camera that shakes', { ...shaken('idle', idle), ...shaken('jab', JAB), ...shaken('kick', KICK) }],
  ])('holds the body still, on one canvas, with %s', async (_, renders) => {
    const { framesOf, canvas } = await packed(renders);
    const frames = (await Promise.all(['idle', 'jab', 'kick', 'block'].map((move) => framesOf(move)))).flat();
    expect(canvas).toEqual({ width: 140, height: 100 });
    for (const frame of frames) {
      expect(frame).toMatchObject(canvas);
      expect(headOf(frame)).toEqual(IN_PLACE);
    }
    expect((await framesOf('jab')).map(tipOf)).toEqual([16, 30, 60, 40, 24, 16]);
  });

  it('keeps the movement that a fixed camera saw, and cuts nothing off', async () => {
    const hop = [lifted(STANDING, 10), lifted(STANDING, 30)];
    const { framesOf } = await packed({
      ...clip('idle', idle, FIXED),
      ...clip('jump', hop, FIXED),
      ...clip('hit', [STANDING, lifted(STANDING, -3)], FIXED),
    });
    expect((await framesOf('jump')).map(headOf)).toEqual([
      [-8, -110],
      [-8, -130],
    ]);
    const [first, dipped] = await framesOf('hit');
    expect(dipped.points).toHaveLength(first.points.length);
  });

  it('leaves frames as they are when they stand on it already', async () => {
    const frame = render(STANDING, CENTRED, 'webp');
    const { files } = await packed({ 'idle/a1.WEBP': frame });
    expect(files.get('moves/idle/frames/0000.webp')).toEqual(frame);
  });

  it('scales to a height, with hard edges for pixel art', async () => {
    const { framesOf, notes } = await packed({ ...IDLE, ...clip('jab', JAB) }, { height: 300 });
    const frames = await framesOf('jab');
    expect(frames.map(headOf)).toEqual(JAB.map(() => [-24, -300]));
    expect(new Set(frames[2].points.map(({ color }) => color)).size).toBe(2);
    expect(notes.join()).not.toContain('tall');
  });
});

describe("an artist's folder", () => {
  it('plays unpadded numbers in order, in either format, and passes over junk', async () => {
    const tips = Array.from({ length: 11 }, (_, index) => 20 + 4 * index);
    const frames = tips.map((tip, index) => {
      const type = index % 2 ? 'webp' : 'png';
      return [`renders/Jab/jab_${index + 1}.${type}`, render(punching(tip), undefined, type)];
    });
    const stray = render(STANDING);
    const { framesOf, notes, files } = await packed({
      ...Object.fromEntries(frames),
      'renders/Idle/0.png': stray,
      'renders/Jab/preview.png': stray,
      'renders/Jab/jab_3 copy.png': stray,
      'renders/Jab/jab_1.webp': stray,
      'renders/Jab/._jab_2.png': 'resource fork',
      'renders/Jab/Thumbs.db': 'cache',
      'renders/Jab/take2/1.png': stray,
      'renders/_old/1.png': stray,
      'renders/win/1.png': stray,
      'reference/1.png': stray,
      'notes.txt': 'more lunge',
    });
    expect((await framesOf('Jab')).map(tipOf)).toEqual(tips);
    expect([...files.keys()].filter((path) => path.endsWith('data.json'))).toHaveLength(9 + 1);
    expect(notes.filter((note) => note.includes('left out'))).toHaveLength(6);
  });

  it('goes by the numbers however the names are spelled, and leaves out a file manager’s copies', async () => {
    const names = ['Jab 1.PNG', 'jab_002.png', '3.Png', 'ジャブ4.png', '10.png'];
    const tips = names.map((_, index) => 20 + 8 * index);
    const copies = ['3 (1).png', '3 2.png', '10 - Kopie.png'].map((name) => [name, render(STANDING)]);
    const frames = [...names.map((name, index) => [name, render(punching(tips[index]))]), ...copies];
    const { framesOf } = await packed({
      ...IDLE,
      ...Object.fromEntries(frames.map(([name, bytes]) => [`pun\u0303o/${name}`, bytes])),
    });
    expect((await framesOf('puño')).map(tipOf)).toEqual(tips);
  });

  it('names moves and looks so that they stay in their folder on any system', async () => {
    const folders = [' ..', '..\\x'.padStart(5), 'a:b', 'a:b@..\\up', 'con'];
    const { files } = await packed(Object.assign({}, IDLE, ...folders.map((name) => clip(name, [STANDING]))));
    expect([...files.keys()].filter((path) => /\.\.|[\\:]|\/con\//.test(path))).toEqual([]);
    expect([...files.keys()]).toEqual(
      expect.arrayContaining(['moves/x/data.json', 'moves/a_b/frames@up/0000.png', 'moves/con_/data.json']),
    );
  });

  it.each(['', 'frames/'])('sorts loose frames in "%s" into clips by their names', async (folder) => {
    const { framesOf } = await packed({
      [`${folder}idle_1.png`]: render(STANDING),
      [`${folder}Jab-02.png`]: render(punching(60)),
      [`${folder}jab-1.png`]: render(punching(30)),
    });
    expect((await framesOf('Jab')).map(tipOf)).toEqual([30, 60]);
  });

  it('makes the missing clips of the others, and says so', async () => {
    const { framesOf, notes } = await packed({
      ...IDLE,
      ...clip('Walk Forward', [punching(20), punching(30)]),
    });
    expect((await framesOf('walk_b')).map(tipOf)).toEqual([30, 20]);
    expect(await framesOf('getup')).toHaveLength(1);
    expect(notes.join('\n')).toMatch(/walk_b is missing.*\n.*crouch, jump, block, hit, knockdown, getup/);
  });

  it('keeps other looks, in step with the base', async () => {
    const { framesOf, json } = await packed({
      ...IDLE,
      ...clip('jab', JAB),
      ...clip('jab@torn', [STANDING, punching(58), STANDING]),
    });
    expect((await framesOf('jab', 'frames@torn')).map(headOf)).toEqual(JAB.map(() => IN_PLACE));
    expect(json('manifest.json').wardrobe).toMatchObject({ states: ['base', 'torn'] });
  });

  it("keeps the author's own portrait, move data and manifest fields", async () => {
    const [portrait, data] = [render(punching(20)), '// mine\n{ "total": 33 }'];
    const own = { 'portrait.png': portrait, 'moves/hit/data.json': data, 'manifest.json': { health: 700 } };
    const { files, json } = await packed({ ...IDLE, ...clip('jab', JAB), ...own });
    expect(files.get('portrait.png')).toEqual(portrait);
    expect(textOf(files.get('moves/hit/data.json')!)).toBe(data);
    expect(json('manifest.json')).toMatchObject({ health: 700, normals: { P: 'jab' } });
  });

  it.each([
    [{ 'notes.txt': 'none yet' }, 'there are no frames here'],
    [{ ...IDLE, 'jab/1.png': 'not a picture' }, 'jab/1.png: this is not a whole image'],
    [{ ...IDLE, 'jab/1.png': render(STANDING).slice(0, -30) }, 'jab/1.png: this is not a whole image'],
    [
      { ...IDLE, 'jab/1.webp': render(STANDING, FIXED, 'webp').slice(0, -9) },
      'jab/1.webp: this is not a whole',
    ],
    [{ ...IDLE, ...clip('jab', [[]], FIXED) }, 'every frame of jab is blank'],
    [{ ...IDLE, 'manifest.json': { health: 'lots' } }, 'manifest.json:2: health'],
    [{ ...IDLE, 'manifest.json': Buffer.from('{ "name": "Ren\xe9" }', 'latin1') }, 'UTF-8'],
    [{ ...IDLE, 'idle/01.png': render(STANDING) }, 'are the same frame by their numbers'],
    [{ ...IDLE, 'idle/3.png': claiming(20_000) }, 'idle/3.png: the image is 20000 x'],
    [{ ...IDLE, 'portrait.png': claiming(20_000) }, 'portrait.png: the image is 20000 x'],
    [{ ...IDLE, 'manifest.json': '{ "health": ' }, 'manifest.json:1'],
  ])('names what it cannot use (%#)', async (renders, message) => {
    await expect(packed(renders)).rejects.toThrow(message);
  });
});

describe('the character', async () => {
  const attacks = {
    jab: JAB,
    hook: JAB,
    kick: KICK,
    sweep: KICK,
    air_kick: KICK,
    '214K': KICK,
    constructor: [punching(50)],
  };
  const renders = Object.entries(attacks).map(([name, poses]) => clip(name, poses));
  const { files, json } = await packed(Object.assign({}, IDLE, clip('dash', [STANDING]), ...renders));
  const { characters, problems } = await scan(treeOfFiles(files));

  it('checks clean, balance included', () => {
    expect(problems).toEqual([]);
    expect(answerTo(checkBalance(characters[0].character)).findings).toEqual([]);
  });

  it('has an input for every attack', () => {
    const inputs = Object.fromEntries(
      characters[0].character.actions.map(({ notation, move }) => [notation, move]),
    );
    expect(inputs).toEqual({
      '5P': 'jab',
      '6P': 'constructor',
      '4P': 'hook',
      '5K': 'kick',
      '2K': 'sweep',
      'j.K': 'air_kick',
      '214K': '214K',
      66: 'dash_f',
    });
  });

  it('hits with the fist, on the ticks that show it at full stretch', () => {
    const { total, startup, active, hitboxes } = json('moves/jab/data.json');
    expect({ total, startup, active }).toEqual({ total: 6 * 4, startup: 8, active: [9, 12] });
    const [box] = hitboxes['9-12'];
    expect(holds(box, { x: 59, y: ARM_Y })).toBe(true);
    expect(
      [
        { x: 0, y: ARM_Y },
        { x: 30, y: -95 },
        { x: 30, y: -50 },
      ].some((point) => holds(box, point)),
    ).toBe(false);
  });

  it('has a portrait of its head, and the colour that it wears', async () => {
    const { width, height, points } = await drawnIn(files.get('portrait.png')!);
    expect([width, height]).toEqual([128, 128]);
    expect(points.find(({ x, y }) => x === 0 && y === -90)!.color).toBe(0xff0000);
    expect(json('manifest.json').color).toBe('#2060e0');
  });

  it('takes its timing from a frame rate', async () => {
    expect(
      (await packed({ ...IDLE, ...clip('jab', JAB) }, { fps: 12 })).json('moves/jab/data.json').total,
    ).toBe(30);
  });
});

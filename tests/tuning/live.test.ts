import { describe, expect, it } from 'vitest';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { Session } from '$lib/lab/session';
import { LiveCatalog } from '$lib/library/live';
import { frame, index, spawning, thing, fighter } from '../lf2-files/samples';
import { foitinFolder, inside, png, type Files } from '../library/samples';
import { held, play, roomOf } from '../support/play';
import { memoryTree } from '../support/tree';
import { poker } from './cast';

const BUILT = { characters: [], revisions: [], problems: { bundled: [], served: [] } };
const JAB = 'ann/moves/jab/data.json';
const SPRITE = 'ann/moves/jab/frames/0000.png';
const CAST = { ...inside('ann', foitinFolder('ann')), ...inside('bob', foitinFolder('bob')) };

async function liveFolder(first: Files) {
  const live = new LiveCatalog();
  const files: Record<string, Files[string] | null> = {};
  const stamps = new Map<string, string>();
  let saves = 0;
  async function save(changes: typeof files) {
    Object.assign(files, changes);
    for (const path of Object.keys(changes)) stamps.set(path, `${++saves}`);
    const tree = memoryTree(
      Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null)),
    );
    await live.update({ ...tree, stamp: (path) => stamps.get(path)! });
    return live.layOver(BUILT);
  }
  return { live, save, start: await save(first) };
}

describe('a live folder', () => {
  it('reloads only the character whose file was saved', async () => {
    const { save, start } = await liveFolder(CAST);
    const { characters } = await save(inside('ann', foitinFolder('ann', { damage: 31 })));
    expect(characters[0].hash).not.toBe(start.characters[0].hash);
    expect(characters[1]).toEqual(start.characters[1]);
  });

  it.each([
    ['half a data file', JAB, (CAST[JAB] as string).slice(0, 40)],
    ['an empty manifest', 'ann/manifest.json', ''],
    ['no manifest', 'ann/manifest.json', null],
    ['half a sprite', SPRITE, CAST[SPRITE].slice(0, 100)],
  ])('keeps the last good version through %s', async (_, path, broken) => {
    const { save, start } = await liveFolder(CAST);
    await save({ [path]: broken });
    const during = await save({ 'bob/notes.md': 'Another save in between.' });
    expect(during.characters[0]).toEqual(start.characters[0]);
    expect(during.live).toMatchObject({ held: ['ANN'], errors: [{ file: path }] });
    expect((await save({ [path]: CAST[path] })).live).toEqual({ held: [], errors: [] });
  });

  it("still has that version's pictures", async () => {
    const { live, save, start } = await liveFolder({ ...CAST, [SPRITE]: png('#00ff00') });
    await save({ [SPRITE]: '' });
    const { loose } = JSON.parse(
      new TextDecoder().decode(await live.read(`catalog/${start.characters[0].file}`)),
    );
    expect(await live.read(`catalog/${new Map(loose).get(SPRITE)}`)).toEqual(png('#00ff00'));
  });

  it("drops a character that is removed, and passes over an editor's backups", async () => {
    const { save, start } = await liveFolder(CAST);
    expect(await save({ [`${JAB}~`]: '{', 'ann/.manifest.json.swp': '' })).toEqual(start);
    const removed = await save(
      Object.fromEntries(Object.keys(inside('ann', foitinFolder('ann'))).map((path) => [path, null])),
    );
    expect(removed).toMatchObject({ characters: [{ id: 'bob' }], live: { errors: [] } });
  });

  describe('of LF2 files', () => {
    const GAME = {
      'data/data.txt': index([1, 0, 'ann.txt'], [200, 3, 'ball.txt']),
      'data/ann.txt': fighter(frame(0) + spawning(200, 60)),
      'data/ball.txt': thing(frame(0, 'dvx: 5')),
    };

    it('reloads a fighter when its projectile is saved', async () => {
      const { save, start } = await liveFolder(GAME);
      const { characters } = await save({ 'data/ball.txt': thing(frame(0, 'dvx: 6')) });
      expect(characters).toHaveLength(1);
      expect(characters[0].hash).not.toBe(start.characters[0].hash);
    });

    it.each([
      ['data/ann.txt', GAME['data/ann.txt'].slice(0, -30)],
      ['data/ann.txt', ''],
      ['data/ball.txt', ''],
      ['data/data.txt', ''],
    ])('keeps the last good version while %s is cut short', async (path, broken) => {
      const { save, start } = await liveFolder(GAME);
      const during = await save({ [path]: broken });
      expect(during).toMatchObject({ characters: start.characters, live: { errors: [{ file: path }] } });
      expect((await save({ [path]: GAME[path] })).live).toEqual({ held: [], errors: [] });
    });
  });
});

describe('a take on a new version', () => {
  const [slow, fast] = [poker({ startup: 9 }), poker({ startup: 5 })];
  const contacts = ({ timeline }: Session) => timeline.hits.map(({ tick, result }) => [tick, result]);

  it('stays on its tick, with a dummy that guards the faster move and nothing more to undo', () => {
    const session = new Session(roomOf(slow));
    session.setDummy({ ...IDLE_DUMMY, guard: 'all' }, []);
    for (let tick = 1; tick <= 30; tick++) session.step([tick === 1 ? held(slow, 'K') : 0, 0]);
    session.seek(12);
    session.recast([fast, fast]);
    expect(contacts(session)).toEqual([[5, 'block']]);
    expect([session.tick, session.timeline.length, session.canUndo]).toEqual([12, 30, false]);
  });

  it('keeps a recorded guard that the present dummy would not make', () => {
    const session = new Session(roomOf(slow));
    session.open(play(roomOf(slow), [[1, 'K']], { dummy: { guard: 'all' } }).take, 20);
    const stronger = poker({ startup: 9, damage: 60 });
    session.recast([stronger, stronger]);
    expect(contacts(session)).toEqual([[9, 'block']]);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { moveData } from '$lib/analysis/frame-table';
import { readDraft } from '$lib/workshop/edit/draft';
import { rewriting, textOf, withChanges, type Files } from '$lib/workshop/edit/files';
import { addBox, boxesAt, removeBox, reshapeBox, useDefaultHurtboxes } from '$lib/workshop/edit/foitin/boxes';
import { readMoveFile } from '$lib/workshop/edit/foitin/folder';
import { MANIFEST_FORM, MOVE_FORM, problemsAt, suggestionFor } from '$lib/workshop/edit/foitin/forms';
import { moveEdge, setRootMotion } from '$lib/workshop/edit/foitin/timing';
import { setJson } from '$lib/workshop/edit/json';
import { planSave } from '$lib/workshop/edit/save-plan';
import { starterFor } from '$lib/workshop/edit/schema';
import { foitinFiles } from '../support/foitin';
import { memoryTree } from '../support/tree';

const POKE = `{
  "total": 20, // tuned
  "startup": 5,
  "active": [6, 8],
  "damage": 30,
  "hitstun": 18,
  "hitboxes": { "6-7": [[30, -250, 90, 40]], "8": [[30, -250, 70, 40]] },
  "hurtboxes": { "frames": { "6-9": [[-30, -290, 60, 290], [30, -250, 60, 30]] } }
}`;
const BODY: [number, number, number, number][] = [[-30, -300, 60, 300]];
const JAB_FILE = 'moves/jab/data.json';

const at = (tick: number, from?: number, to = from) => ({
  tick,
  ticks: from === undefined ? null : { from, to: to! },
  body: BODY,
});
const boxes = (text: string, tick: number, kind: string) =>
  boxesAt(readMoveFile(text), at(tick)).filter((box) => box.kind === kind);
const rects = (text: string, tick: number, kind: string) =>
  boxes(text, tick, kind).map(({ rect }) => Object.values(rect));

async function fighter(jab = POKE): Promise<Files> {
  const tree = memoryTree({ ...foitinFiles({}, undefined, ''), [JAB_FILE]: jab });
  return new Map(await Promise.all(tree.paths.map(async (path) => [path, await tree.read(path)] as const)));
}

async function figuresOf(jab: string) {
  const { character } = (await readDraft({ files: await fighter(jab), path: '' })).found!;
  const { startup, active, total, onHit } = moveData(character, character.actions[0]);
  return { startup, active, total, onHit };
}

describe('boxes', () => {
  const [hitbox] = boxes(POKE, 6, 'hit');
  const longer = { ...hitbox.rect, w: 100 };

  it('change on the ticks that they are written for, in that number alone', () => {
    expect(reshapeBox(POKE, hitbox, longer, at(6))).toBe(POKE.replace('90, 40', '100, 40'));
  });

  it('change on one tick by splitting their range', () => {
    const text = reshapeBox(POKE, hitbox, longer, at(7, 7));
    expect([6, 7, 8].map((tick) => rects(text, tick, 'hit')[0][2])).toEqual([90, 100, 70]);
  });

  it('change by as much on each tick of a range', () => {
    const text = reshapeBox(POKE, hitbox, longer, at(6, 6, 8));
    expect(text).toBe(POKE.replace('90, 40', '100, 40').replace('70, 40', '80, 40'));
  });

  it('that idle lends become the move’s own default', () => {
    const [body] = boxes(POKE, 1, 'hurt');
    const { hurtboxes } = readMoveFile(reshapeBox(POKE, body, { ...body.rect, x: -20 }, at(1)));
    expect(hurtboxes!.default).toEqual([[-20, -300, 60, 300]]);
  });

  it('are added beside the default, which a listed tick would otherwise lose', () => {
    const text = addBox(POKE, 'hurt', { x: 1, y: 2, w: 3, h: 4 }, at(5, 4, 6));
    expect(rects(text, 3, 'hurt')).toEqual(BODY);
    expect(rects(text, 4, 'hurt').sort()).toEqual([...BODY, [1, 2, 3, 4]]);
    expect([6, 7].map((tick) => rects(text, tick, 'hurt').length)).toEqual([3, 2]);
  });

  it('keep their numbers when one is added to a tick and another is then split off', () => {
    const added = addBox(POKE, 'hurt', { x: 1, y: 2, w: 3, h: 4 }, at(7, 7));
    const [body] = boxes(added, 7, 'hurt');
    const text = reshapeBox(added, body, { ...body.rect, w: 61 }, at(7, 7));
    expect(rects(text, 7, 'hurt').map(([, , w]) => w)).toEqual([61, 60, 3]);
  });

  it('make a move active when it had no hitbox', () => {
    const text = addBox('{ "total": 9 }', 'hit', { x: 1, y: 2, w: 3, h: 4 }, at(4, 4, 5));
    expect(text).toBe('{ "total": 9, "active": [4, 5], "hitboxes": { "4-5": [[1, 2, 3, 4]] } }');
  });

  it('are removed, and hurtboxes go back to the default', () => {
    expect(removeBox(POKE, hitbox, at(6))).toBe(POKE.replace('"6-7": [[30, -250, 90, 40]], ', ''));
    const text = useDefaultHurtboxes(POKE, at(7, 7, 8));
    expect([6, 7, 8, 9].map((tick) => rects(text, tick, 'hurt').length)).toEqual([2, 1, 1, 2]);
  });

  it('never change outside the chosen ticks, however the ranges overlap', () => {
    const tick = fc.integer({ min: 1, max: 6 });
    const span = fc.tuple(tick, tick).map((ends) => ends.toSorted());
    fc.assert(
      fc.property(fc.array(span, { maxLength: 4 }), span, (spans, [from, to]) => {
        const frames = Object.fromEntries(spans.map((ends, index) => [ends.join('-'), [[index, 0, 5, 5]]]));
        const before = JSON.stringify({ total: 6, hurtboxes: { frames } });
        const [box] = boxes(before, from, 'hurt');
        const after = reshapeBox(before, box, { ...box.rect, h: 77 }, at(from, from, to));
        const sorted = (text: string, each: number) => rects(text, each, 'hurt').sort();
        for (let each = 1; each <= 6; each++) {
          if (each < from || each > to) expect(sorted(after, each)).toEqual(sorted(before, each));
          else expect(sorted(after, each)).toHaveLength(sorted(before, each).length);
        }
        expect(rects(after, from, 'hurt').filter(([, , , h]) => h === 77)).toHaveLength(1);
      }),
      { numRuns: 200 },
    );
  });
});

describe('timing', () => {
  // Advantage is the stun less the ticks of the move that are left after the hit.
  it('slides the hit with its boxes when startup is dragged', async () => {
    const text = moveEdge(POKE, 'startup', 7);
    expect(text).toBe(
      POKE.replace(': 5', ': 7')
        .replace('[6, 8]', '[8, 10]')
        .replace('"8"', '"10"')
        .replace('"6-7"', '"8-9"'),
    );
    expect(await figuresOf(text)).toEqual({ startup: 8, active: 3, total: 20, onHit: 18 - (20 - 8) });
  });

  it('stretches or cuts the last hitboxes when active is dragged', async () => {
    expect(await figuresOf(moveEdge(POKE, 'active', 11))).toMatchObject({ startup: 6, active: 6 });
    expect(readMoveFile(moveEdge(POKE, 'active', 6)).hitboxes).toEqual({ 6: [[30, -250, 90, 40]] });
  });

  it('changes only the total when that is dragged', async () => {
    expect(moveEdge(POKE, 'total', 23)).toBe(POKE.replace('20,', '23,'));
    expect((await figuresOf(moveEdge(POKE, 'total', 23))).onHit).toBe(18 - (23 - 6));
  });

  it('stops each edge where the move would break', () => {
    expect(readMoveFile(moveEdge(POKE, 'total', 2)).total).toBe(8);
    expect(readMoveFile(moveEdge(POKE, 'startup', 99)).active).toEqual([18, 20]);
    expect(readMoveFile(moveEdge(POKE, 'startup', -4)).active).toEqual([1, 3]);
  });

  it('slides every hit of several, and a projectile', () => {
    const move = { total: 30, hits: [{ active: [4, 5] }, { active: [9, 9] }], projectile: { tick: 12 } };
    expect(readMoveFile(moveEdge(JSON.stringify(move), 'startup', 5))).toEqual({
      total: 30,
      hits: [{ active: [6, 7] }, { active: [11, 11] }],
      projectile: { tick: 14 },
    });
  });

  it('pads root motion up to the tick that is set', () => {
    expect(setRootMotion('{"root_motion": [1.50]}', 3, 2)).toBe('{"root_motion": [1.50, 0, 2]}');
  });
});

describe('a draft', () => {
  it('gives no character while a field is wrong, and says which', async () => {
    const files = await fighter(setJson(POKE, ['damage'], -1));
    const { found, problems } = await readDraft({ files, path: '' });
    expect(found).toBeNull();
    expect(problemsAt(problems, JAB_FILE, ['damage'])[0].message).toMatch(/^expected at least 0/);
    expect(problemsAt(problems, JAB_FILE, ['total'])).toEqual([]);
  });

  it('still plays after any section of the forms is added', async () => {
    const files = await fighter();
    const suggest = (path: readonly (string | number)[]) => suggestionFor(path, { move: 'jab', tick: 7 });
    for (const [file, form] of [
      ['manifest.json', MANIFEST_FORM],
      [JAB_FILE, MOVE_FORM],
    ] as const) {
      for (const [key, schema] of Object.entries(form.properties!)) {
        const isList = schema.items?.type === 'object';
        if (!schema.properties && !isList) continue;
        const path = isList ? [key, 0] : [key];
        const starter = starterFor(isList ? schema.items! : schema, path, suggest);
        const edited = withChanges(files, rewriting(file, (text) => setJson(text, path, starter))(files));
        expect((await readDraft({ files: edited, path: '' })).found, key).not.toBeNull();
      }
    }
  });

  it('saves to a folder only what differs, and names what is not its own', async () => {
    const filesOf = (texts: Record<string, string>) => withChanges(new Map(), Object.entries(texts));
    const source = filesOf({ same: 'a', edited: 'b', clash: 'c', gone: 'd', kept: 'e' });
    const now = filesOf({ same: 'a', edited: 'B', clash: 'C', added: 'f' });
    const disk = filesOf({ same: 'a', edited: 'b', clash: 'theirs', gone: 'd', kept: 'theirs' });
    const { writes, foreign } = await planSave(now, [source], async (path) => disk.get(path));
    expect(writes.map(([path, bytes]) => [path, bytes && textOf(bytes)])).toEqual([
      ['edited', 'B'],
      ['clash', 'C'],
      ['added', 'f'],
      ['gone', null],
    ]);
    expect(foreign).toEqual(['clash']);
  });

  it('saves a name that changes only its letter case without losing the file, where the two are one', async () => {
    const filesOf = (texts: Record<string, string>) => withChanges(new Map(), Object.entries(texts));
    const disk = new Map(filesOf({ 'jab/1.png': 'art', 'jab/2.png': '' }));
    const now = filesOf({ 'Jab/1.png': 'art', 'Jab/2.png': 'more' });
    const earlier = filesOf({ 'jab/1.png': 'art' });
    const { writes, foreign } = await planSave(now, [earlier], async (path) => disk.get(path.toLowerCase()));
    for (const [path, bytes] of writes) {
      if (bytes) disk.set(path.toLowerCase(), bytes);
      else disk.delete(path.toLowerCase());
    }
    expect(disk).toEqual(filesOf({ 'jab/1.png': 'art', 'jab/2.png': 'more' }));
    expect(foreign).toEqual([]);
  });
});

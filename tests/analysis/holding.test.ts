import { describe, expect, it } from 'vitest';
import { frameTable, moveData, rowsFor } from '$lib/analysis/frame-table';
import { Timeline } from '$lib/lab/timeline';
import { lf2 } from '$lib/lf2';
import { lf2Data, referenceLf2 } from '../support/lf2';
import { hasReference } from '../support/reference';

const BODY = 'bdy: kind: 0 x: 20 y: 10 w: 40 h: 70 bdy_end:';
const HAND = 'wpoint: kind: 1 x: 60 y: 40 weaponact: 20 attacking: 0 wpoint_end:';

const frame = (number, name, fields, ...parts) =>
  `<frame> ${number} ${name}\npic: 0 centerx: 40 centery: 80 ${fields}\n${parts.join('\n')}\n<frame_end>`;
const pose = (number, name, fields, ...parts) => frame(number, name, fields, BODY, ...parts);
const hold = (fields) => `cpoint: kind: 1 x: 60 y: 40 vaction: 130 decrease: -7 ${fields} cpoint_end:`;
const GRAB = 'itr: kind: 1 x: 40 y: 10 w: 30 h: 60 catchingact: 121 121 caughtact: 130 130 itr_end:';
const SWING = 'wpoint: kind: 1 x: 60 y: 40 weaponact: 20 attacking: 1 wpoint_end:';

/* A frame lasts `wait` + 1 ticks. */
const FIGHTER = [
  '<bmp_begin> name: Tester walking_frame_rate 3 walking_speed 5 <bmp_end>',
  pose(0, 'standing', 'state: 0 wait: 5 next: 0 hit_Fa: 300 hit_Uj: 310', HAND),
  ...[5, 6, 7, 8].map((number) => pose(number, 'walking', 'state: 1 wait: 3 next: 999', GRAB)),
  pose(20, 'swing', 'state: 3 wait: 3 next: 21', HAND),
  pose(21, 'swing', 'state: 3 wait: 1 next: 22', SWING),
  pose(22, 'swing', 'state: 3 wait: 4 next: 999', HAND),
  pose(60, 'punch', 'state: 3 wait: 3 next: 999', 'itr: kind: 2 x: 20 y: 60 w: 40 h: 20 vrest: 1 itr_end:'),
  pose(115, 'picking', 'state: 15 wait: 2 next: 999', HAND),
  pose(121, 'holding', 'state: 9 wait: 0 next: 0 hit_Fa: 300', hold('aaction: 122 taction: 232')),
  pose(122, 'knee', 'state: 9 wait: 2 next: 123', hold('')),
  pose(123, 'knee', 'state: 9 wait: 3 next: 121', hold('injury: 17')),
  pose(130, 'caught', 'state: 10 wait: 3 next: 0', 'cpoint: kind: 2 x: 40 y: 40 cpoint_end:'),
  ...[180, 181, 182, 183, 184, 185].map((number) => frame(number, 'falling', 'state: 12 wait: 3 next: 0')),
  pose(212, 'airborne', 'state: 4 wait: 1 next: 0'),
  pose(215, 'crouch', 'state: 15 wait: 1 next: 999'),
  ...[220, 222, 224].map((number) => pose(number, 'injured', 'state: 11 wait: 5 next: 999')),
  pose(226, 'dizzy', 'state: 16 wait: 27 next: 999'),
  frame(230, 'lying', 'state: 14 wait: 20 next: 999'),
  pose(232, 'toss', 'state: 9 wait: 4 next: 233', hold('')),
  pose(
    233,
    'toss',
    'state: 9 wait: 0 next: 234',
    hold('vaction: 180 throwvx: 9 throwvy: -6 throwinjury: 33'),
  ),
  pose(234, 'toss', 'state: 15 wait: 2 next: 999'),
  pose(300, 'pose', 'state: 3 wait: 9 next: 999 mp: 10 hit_j: 310'),
  pose(310, 'leap', 'state: 3 wait: 9 next: 999 mp: 10'),
].join('\n');

const STICK = [
  '<bmp_begin> weapon_hp: 200 <bmp_end>',
  '<weapon_strength_list> entry: 1 normal dvx: 2 fall: 20 vrest: 10 injury: 41 <weapon_strength_list_end>',
  frame(0, 'sky', 'state: 1000 wait: 1 next: 0'),
  frame(
    20,
    'hand',
    'state: 1001 wait: 0 next: 0',
    'wpoint: kind: 2 x: 40 y: 40 wpoint_end:',
    'itr: kind: 5 x: 40 y: 20 w: 60 h: 40 injury: 1 itr_end:',
  ),
  ...[60, 64].map((number) => pose(number, 'ground', 'state: 1004 wait: 0 next: 0')),
].join('\n');

const tester = lf2.compile(lf2Data(FIGHTER, [{ id: 100, type: 1, text: STICK }]));
const rowsOf = (character) =>
  Object.fromEntries(rowsFor(character).map((row) => [row[1].notation, moveData(...row, character)]));
const rows = rowsOf(tester);

describe('moves made holding something', () => {
  it("times a swing by the fighter's frames, and takes its damage from the weapon", () => {
    expect(rows['weapon A']).toMatchObject({ startup: 5, active: 2, recovery: 5, total: 11, damage: 41 });
    expect(rows['weapon A'].notes.join()).toContain('id 100');
  });

  it('ends a blow in a grab when it can be done again, and gives it no advantage', () => {
    // Dealing the injury ages its frame by a tick, so the two frames last 3 and 3.
    expect(rows['grab A']).toMatchObject({ startup: 4, total: 6, damage: 17, onHit: null, knockdown: false });
    expect(rows['grab A'].notes).toContain('Keeps the hold.');
  });

  it("counts a throw's landing, and gives it no block or reach", () => {
    expect(rows['grab >A']).toMatchObject({
      startup: 6,
      damage: 33,
      knockdown: true,
      onBlock: null,
      reach: null,
    });
  });

  it('lists a special from a grab apart from the same one standing', () => {
    expect(rows['grab D>A']).toMatchObject({ move: rows['D>A'].move, total: 10 });
    expect(new Timeline(rows['grab D>A'].takes.whiff).hits).toMatchObject([{ detail: 'throw' }]);
  });

  it.each(['weapon A', 'grab A', 'grab >A'])('proves %s on the ordinary character', (input) => {
    const { setup, tracks } = rows[input].takes.hit;
    const { hits } = new Timeline({ setup: { ...setup, characters: [tester, tester] }, tracks });
    expect(hits.reduce((sum, { damage }) => sum + damage, 0)).toBe(rows[input].damage);
  });

  it('keeps them out of what can be typed or searched', () => {
    expect(frameTable(tester).map(({ input }) => input)).toEqual(['A', 'D>A', 'D^J', 'D>A+J']);
  });

  it.skipIf(!hasReference)("has the injuries of Davis's file and the stick's", async () => {
    const davis = rowsOf(lf2.compile(await referenceLf2('original/data/davis.dat')));
    expect(['grab A', 'grab >A', 'weapon A'].map((input) => davis[input].damage)).toEqual([15, 30, 40]);
  });
});

it('names a cancel by the keys that do it, not by others that start the same move', () => {
  expect(rows['D>A'].cancels).toEqual(['D>A+J']);
});

it('gives up on a move that fills the stage with boxes, and measures the rest', () => {
  const spawn = 'opoint: kind: 1 x: 0 y: 0 action: 0 oid: 200 facing: 0 opoint_end:';
  const boxes = `${BODY} itr: kind: 0 x: 0 y: 0 w: 9 h: 9 injury: 1 itr_end:\n`.repeat(32);
  const swarm = [
    '<bmp_begin> <bmp_end>',
    frame(0, 'fly', 'state: 3005 wait: 0 next: 1', boxes),
    frame(1, 'split', 'state: 3005 wait: 0 next: 0', boxes, spawn),
  ].join('\n');
  const caster = `${FIGHTER}\n${pose(310, 'cast', 'state: 3 wait: 0 next: 311')}\n${pose(311, 'cast', 'state: 3 wait: 60 next: 999', spawn)}`;
  const table = frameTable(lf2.compile(lf2Data(caster, [{ id: 200, type: 3, text: swarm }])));
  expect(table.find(({ input }) => input === 'D^J')).toMatchObject({
    total: null,
    notes: [expect.stringContaining('too many boxes')],
  });
  expect(table.find(({ input }) => input === 'A')!.total).toBe(4);
});

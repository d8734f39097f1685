import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { frameTable } from '$lib/analysis/frame-table';
import { Timeline } from '$lib/lab/timeline';
import { lf2 } from '$lib/lf2';
import { attack, extendedCharacters, foitinCharacter, JAB } from '../support/foitin';
import { lf2Data } from '../support/lf2';

/* The test character is 60 px wide and 300 tall, 180 crouching. Its knockdown lasts 50 ticks. */

const rowFor = (move, manifest = {}, others = {}) =>
  frameTable(foitinCharacter({ normals: { P: 'move' }, ...manifest }, { move, ...others }))[0];

/** Active on ticks 5 to 7 of 17, with 20 of hitstun and 10 of blockstun: +8 and -2 when tick 5 lands. */
const withBoxes = (hitboxes, fields = {}) => attack({ hitboxes, ...fields });

const boxAt = (x, w = 40) => [[x, -250, w, 30]];

describe('a plain move', () => {
  it('has the figures of the jab', () => {
    expect(rowFor(JAB)).toMatchObject({
      move: 'move',
      input: '5P',
      startup: 6,
      active: 3,
      recovery: 14,
      total: 22,
      damage: 30,
      onHit: -2,
      onBlock: -8,
      knockdown: false,
      hits: 1,
      distance: 60,
      notes: [],
    });
  });

  it('reaches as far as its step, its box and half a body, less the pixel at which they only touch', () => {
    expect(rowFor(JAB).reach).toBe(9 + 108 + 30 - 1);
  });

  it('agrees with arithmetic on its figures', () => {
    const int = (min, max) => fc.integer({ min, max });
    const figures = fc.record({
      startup: int(1, 30),
      active: int(1, 8),
      recovery: int(0, 40),
      damage: int(0, 2000),
      hitstun: int(0, 40),
      blockstun: int(0, 30),
      hitstop: int(0, 12),
      pushback: int(0, 30),
      knockdown: fc.boolean(),
      reach: int(35, 400),
      root_motion: fc.array(int(0, 12), { maxLength: 20 }),
    });
    fc.assert(
      fc.property(figures, int(1, 1000), (move, health) => {
        const { startup, active, recovery, damage, knockdown } = move;
        const left = active - 1 + recovery;
        expect(rowFor(attack(move), { health })).toMatchObject({
          startup,
          active,
          recovery,
          total: startup + left,
          damage,
          knockdown,
          onHit: (knockdown ? 50 : move.hitstun) - left,
          onBlock: move.blockstun - left,
        });
      }),
      { numRuns: 150 },
    );
  });

  it('follows what can really hit, not what the file says', () => {
    const row = rowFor(withBoxes({ '6-12': boxAt(30) }, { startup: 3, active: 6, recovery: 10 }));
    expect(row).toMatchObject({ startup: 6, active: 3, recovery: 10, total: 18, onHit: 20 - 12 });
  });

  it('adds the counter-hit bonus, and counts chip', () => {
    const row = rowFor(attack({ counter_hit: { damage: 5, hitstun: 3 }, chip: 7 }));
    expect(row).toMatchObject({ onHit: 8, onCounterHit: 11, damage: 50, chip: 7 });
  });
});

describe('spacing', () => {
  it('steps back for a box that passes behind a point-blank opponent', () => {
    expect(rowFor(withBoxes({ '5-7': boxAt(300) }))).toMatchObject({
      onHit: 8,
      onBlock: -2,
      contactTick: 5,
      reach: 340 + 30 - 1,
    });
  });

  it('prefers the distance at which the first active tick lands to a late point-blank hit', () => {
    expect(rowFor(withBoxes({ 5: boxAt(300), '6-7': boxAt(30) }))).toMatchObject({ onHit: 8, onBlock: -2 });
  });

  it('takes the earliest tick that can land when the first is over every head', () => {
    const row = rowFor(withBoxes({ 5: [[30, -900, 40, 30]], '6-7': boxAt(30) }));
    expect(row).toMatchObject({ startup: 5, onHit: 9, onBlock: -1, contactTick: 6 });
    expect(row.notes).toEqual(['First lands on tick 6.']);
  });

  it('lands a move that only reaches once it has travelled', () => {
    const retreating = rowFor(withBoxes({ '5-7': boxAt(0, 60) }, { root_motion: [-50, 0, 0, 0, 0, 0, 50] }));
    expect(retreating).toMatchObject({ startup: 5, contactTick: 7, onHit: 10, onBlock: 0 });
  });

  it('finds a narrow box at the far end of the stage', () => {
    expect(rowFor(withBoxes({ '5-7': boxAt(1500, 1) }))).toMatchObject({ onHit: 8, onBlock: -2 });
  });

  it('measures reach past a gap between two boxes', () => {
    expect(rowFor(withBoxes({ 5: boxAt(30), 7: boxAt(500) })).reach).toBe(540 + 30 - 1);
  });

  it('has only timing for a move that never reaches', () => {
    const row = rowFor(withBoxes({ '5-7': [[30, -2000, 40, 30]] }));
    expect(row).toMatchObject({
      startup: 5,
      total: 17,
      damage: null,
      onHit: null,
      onBlock: null,
      reach: null,
    });
    expect(row.takes.whiff).not.toBeNull();
  });

  it('is blocked on its first tick even if holding back steps out of it', () => {
    expect(rowFor(withBoxes({ 5: boxAt(0, 31), '6-7': boxAt(0, 200) }))).toMatchObject({
      onHit: 8,
      onBlock: -2,
    });
  });

  it('gives damage but no advantage for a move that only hits a jump', () => {
    const row = rowFor(withBoxes({ '5-7': [[30, -400, 60, 50]] }));
    expect(row).toMatchObject({ damage: 50, onHit: null, onBlock: null });
    expect(row.notes.join()).toContain('jump');
  });

  it('measures a move that only hits a crouch against one', () => {
    const floating = { idle: { total: 10, loop: true, hurtboxes: { default: [[-30, -300, 60, 200]] } } };
    const row = rowFor(withBoxes({ '5-7': [[30, -40, 60, 30]] }), {}, floating);
    expect(row).toMatchObject({ onHit: 8, onBlock: -2 });
    expect(row.notes.join()).toContain('crouch');
  });

  it("uses the opponent's body and get-up", () => {
    const character = foitinCharacter({}, { jab: attack({ knockdown: true, reach: 100 }) });
    const slow = foitinCharacter(
      {},
      { getup: { total: 45 }, idle: { total: 1, hurtboxes: { default: [[-50, -300, 100, 300]] } } },
    );
    expect(frameTable(character)[0]).toMatchObject({ onHit: 50 - 12, reach: 129 });
    expect(frameTable(character, slow)[0]).toMatchObject({ onHit: 75 - 12, reach: 149 });
  });
});

describe('other kinds of move', () => {
  it("sums a gapped multi-hit, and gives its last hit's advantage", () => {
    const hits = [{ active: [5, 6] }, { active: [30, 31], damage: 70, hitstun: 15 }];
    expect(rowFor({ ...attack({ active: 27, hitstop: 8 }), hits })).toMatchObject({
      startup: 5,
      active: 27,
      activeSpans: [
        { from: 5, to: 6 },
        { from: 30, to: 31 },
      ],
      recovery: 10,
      hits: 2,
      damage: 120,
      onHit: 15 - 11,
      onBlock: 10 - 11,
      notes: ['2 hits.', 'Has a gap between hits.'],
    });
  });

  it('measures a projectile from where it lands soonest', () => {
    const shot = attack({ startup: 1, active: 4, recovery: 0, reach: 40, loop: true });
    const projectile = { tick: 12, move: 'shot', offset: [250, 0], velocity: [6, 0], lifetime: 200 };
    const row = rowFor({ total: 40, projectile }, {}, { shot });
    expect(row).toMatchObject({
      startup: 12,
      total: 40,
      damage: 50,
      onHit: 20 - 28,
      onBlock: 10 - 28,
      reach: null,
    });
  });

  it('has no figure on block for a throw or an unblockable', () => {
    const grab = rowFor(attack({ reach: 70, throw: { tech_window: 9, release: 10 } }));
    // It grabs on tick 5 and lets go on tick 15 of 17.
    expect(grab).toMatchObject({
      startup: 5,
      contactTick: 5,
      damage: 50,
      knockdown: true,
      onHit: 50 - 2,
      onBlock: null,
    });
    expect(rowFor(attack({ guard: 'unblockable' }))).toMatchObject({ onHit: 8, onBlock: null });
  });

  it.each(['low', 'high'])('blocks a %s', (guard) => {
    expect(rowFor(attack({ guard })).onBlock).toBe(-2);
  });

  it('gives a super its meter, and counts a charge move from its press', () => {
    const command_moves = [
      { motion: [2, 3, 6], button: 'P', move: 'super' },
      { motion: [4, 6], charge: 40, button: 'P', move: 'charge' },
    ];
    const rows = frameTable(
      foitinCharacter({ command_moves }, { super: attack({ meter_cost: 100 }), charge: attack() }),
    );
    for (const move of ['super', 'charge']) {
      expect(rows.find((row) => row.move === move)).toMatchObject({
        startup: 5,
        total: 17,
        onHit: 8,
        onBlock: -2,
      });
    }
  });

  it('lands an air normal on the last tick in the air', () => {
    const row = rowFor(attack({ landing_recovery: 4 }), { normals: { 'j.P': 'move' } });
    expect(row).toMatchObject({ input: 'j.P', startup: 5, contactTick: 5 });
    const timeline = new Timeline(row.takes.hit);
    const heightAt = (tick) => timeline.match.view(timeline.stateAt(tick)).fighters[0].y;
    const [{ tick }] = timeline.hits;
    expect(heightAt(tick)).toBeLessThan(0);
    expect(heightAt(tick + 1)).toBe(0);
    expect(row.onHit - row.onBlock).toBe(10);
  });
});

it('gives takes that play back as its figures say', () => {
  fc.assert(
    fc.property(extendedCharacters, (character) => {
      for (const { takes, onHit, onBlock, damage, action } of frameTable(character)) {
        for (const [take, result, figure] of [
          [takes.hit, 'hit', onHit],
          [takes.block, 'block', onBlock],
        ]) {
          if (figure === null) continue;
          const timeline = new Timeline(take);
          const last = timeline.hits.at(-1);
          expect(timeline.moves[0].at(-1).action).toBe(action);
          expect([last.result, timeline.advantageOf(last).ticks]).toEqual([result, figure]);
          if (result === 'hit') expect(timeline.hits.reduce((sum, hit) => sum + hit.damage, 0)).toBe(damage);
        }
      }
    }),
    { numRuns: 15 },
  );
});

describe('an LF2 character', () => {
  const frame = (number, fields, parts = '') =>
    `<frame> ${number} f${number}\n pic: 0 centerx: 20 centery: 80 ${fields}\n bdy: kind: 0 x: 0 y: 0 w: 40 h: 80 bdy_end:\n ${parts}\n<frame_end>\n`;
  const strike = (injury) =>
    `itr: kind: 0 x: 20 y: 0 w: 60 h: 80 injury: ${injury} fall: 1 arest: 8 itr_end:`;
  const text = [
    '<bmp_begin> name: Test walking_speedz 2 <bmp_end>\n',
    frame(0, 'state: 0 wait: 3 next: 0 hit_Fa: 240 hit_Ua: 250'),
    ...[5, 6, 7, 8].map((number) => frame(number, 'state: 1 wait: 3 next: 999')),
    frame(220, 'state: 11 wait: 5 next: 999'),
    frame(240, 'state: 3 wait: 1 next: 241', strike(10)),
    frame(241, 'state: 3 wait: 9 next: 242'),
    frame(242, 'state: 3 wait: 3 next: 999 hit_a: 243'),
    frame(243, 'state: 3 wait: 3 next: 244'),
    frame(244, 'state: 3 wait: 1 next: 999', strike(25)),
    frame(250, 'state: 3 wait: 1 next: 250 hit_d: 999', strike(1)),
  ].join('');
  const rows = frameTable(lf2.compile(lf2Data(text)));
  const rowAt = (input) => rows.find((row) => row.input === input);

  it('has a follow-up measured without the hit of the move before it', () => {
    const { startup, damage, takes } = rowAt('D>A+A');
    // Frame 243 lasts its wait and one tick more.
    expect([startup, damage]).toEqual([5, 25]);
    expect(new Timeline(takes.hit).hits).toHaveLength(1);
  });

  it('has no total or advantage for a move that never ends', () => {
    expect(rowAt('D^A')).toMatchObject({ startup: 1, active: null, total: null, onHit: null });
    expect(rowAt('D^A').notes).toContain('Does not end by itself.');
  });
});

import { describe, expect, it } from 'vitest';
import { liveWindow, readMeter } from '$lib/lab/meter';
import { comboAt, inputHistory, lastMove } from '$lib/lab/readout';
import { attack, foitinCharacter, JAB } from '../support/foitin';
import { held, play, roomOf } from '../support/play';

const WINDOW = { from: 1, to: 100 };
const runs = (meter, player) => meter.rows[player].runs.map(({ phase, length }) => `${phase} ${length}`);
const jabber = foitinCharacter();

describe('the frame meter', () => {
  it("shows the jab's startup, active, recovery and stun", () => {
    const meter = readMeter(play(roomOf(jabber), [[1, 'P']]), WINDOW);
    expect(runs(meter, 0)).toEqual(['startup 5', 'active 3', 'recovery 14']);
    expect(meter.rows[1].runs).toEqual([{ phase: 'hitstun', from: 7, to: 20, length: 14 }]);
    expect(meter.advantages).toEqual([{ attacker: 0, ticks: -2, from: 21, to: 22 }]);
  });

  it('leaves hitstop out of every length', () => {
    const heavy = foitinCharacter({}, { jab: { ...JAB, hitstop: 9 } });
    const meter = readMeter(play(roomOf(heavy), [[1, 'P']]), WINDOW);
    expect(runs(meter, 0)).toEqual(['startup 5', 'active 3', 'recovery 14']);
    expect(runs(meter, 1)).toEqual(['hitstun 14']);
    expect(meter.rows[0].cells.filter(({ frozen }) => frozen)).toHaveLength(9);
    expect(meter.advantages).toEqual([{ attacker: 0, ticks: -2, from: 30, to: 31 }]);
  });

  it("keeps a combo open through its first hit's hitstop, until the stun ends", () => {
    const timeline = play(roomOf(foitinCharacter({}, { jab: { ...JAB, hitstop: 9 } })), [[1, 'P']]);
    const ticks = Array.from({ length: 40 }, (_, index) => index + 1);
    const open = ticks.filter((tick) => comboAt(timeline, tick)?.open);
    expect(open).toEqual(ticks.slice(5, 6 + 9 + 14));
  });

  it('shows what is bound to follow the end of the take, and whole runs at the edge of the window', () => {
    const meter = readMeter(play(roomOf(jabber), [[1, 'P']], { ticks: 6 }), { from: 10, to: 12 });
    expect(runs(meter, 0)).toEqual(['recovery 14']);
    expect(runs(meter, 1)).toEqual(['hitstun 14']);
  });

  it('finds a gap of 14 between two blocked jabs', () => {
    const timeline = play(
      roomOf(jabber),
      [
        [1, 'P'],
        [21, ''],
        [1, 'P'],
      ],
      { dummy: { guard: 'all' } },
    );
    expect(readMeter(timeline, WINDOW).gaps).toEqual([
      { defender: 1, from: 15, to: 28, length: 14, after: 'block' },
    ]);
  });

  it('combos a link on its last tick, and calls the next one a tick late', () => {
    // +8 on hit into a 5-tick startup: the link may begin 0 to 3 ticks after recovery ends, on tick 18.
    const linker = foitinCharacter({}, { jab: attack({ startup: 5, active: 3, recovery: 10, hitstun: 20 }) });
    const linkOn = (tick) =>
      play(
        roomOf(linker),
        [
          [1, 'P'],
          [tick - 2, ''],
          [1, 'P'],
        ],
        { dummy: { guard: 'after-first-hit' } },
      );

    const inTime = linkOn(21);
    expect(comboAt(inTime, 26)).toEqual({ attacker: 0, hits: 2, damage: 100, open: true });
    expect(readMeter(inTime, WINDOW).gaps).toEqual([]);
    expect(readMeter(inTime, WINDOW).advantages).toHaveLength(1);

    const late = linkOn(22);
    expect(late.hits.map(({ result }) => result)).toEqual(['hit', 'block']);
    expect(readMeter(late, WINDOW).gaps).toMatchObject([{ length: 1, after: 'hit' }]);
  });

  it("reports a two-hit move's gap and its last hit's advantage, and nothing for a whiff", () => {
    const twice = foitinCharacter(
      {},
      {
        jab: {
          ...attack({ startup: 4, active: 17, recovery: 10, blockstun: 6 }),
          hits: [{ active: [4, 4] }, { active: [20, 20] }],
        },
      },
    );
    const blocked = play(roomOf(twice), [[1, 'P']], { dummy: { guard: 'all' } });
    expect(readMeter(blocked, WINDOW).gaps).toMatchObject([{ from: 11, to: 20, length: 10 }]);
    expect(readMeter(blocked, WINDOW).advantages).toMatchObject([{ ticks: 6 - 10 }]);
    expect(lastMove(blocked, 0, 40)).toMatchObject({ hit: { tick: 20 }, advantage: 6 - 10 });

    const thenWhiff = play(roomOf(jabber), [
      [1, 'P'],
      [80, 'left'],
      [1, 'P'],
    ]);
    expect(lastMove(thenWhiff, 0, 30)).toMatchObject({ activeTick: 1, advantage: -2 });
    expect(lastMove(thenWhiff, 0, 120)).toMatchObject({ tick: 82, hit: null, advantage: null });
  });

  it('does not call a meaty late', () => {
    // The sweep lands on tick 5 and the opponent is up on tick 56, just as the second one becomes active.
    const sweeper = foitinCharacter({}, { jab: attack({ knockdown: true }) });
    const meter = readMeter(
      play(roomOf(sweeper), [
        [1, 'P'],
        [50, ''],
        [1, 'P'],
      ]),
      WINDOW,
    );
    expect(meter.hits.map(({ tick }) => tick)).toEqual([5, 56]);
    expect(meter.gaps).toEqual([]);
    expect(meter.advantages[0].ticks).toBe(50 - 12);
  });

  it('holds the last exchange in view while the fighters rest', () => {
    const timeline = play(
      roomOf(jabber),
      [
        [500, ''],
        [1, 'P'],
      ],
      { ticks: 2000 },
    );
    const window = liveWindow(timeline, 2000, 80);
    expect(window.from).toBeLessThan(501);
    expect(window.to).toBeGreaterThan(522);
    expect(liveWindow(timeline, 505, 80)).toEqual(window);
  });
});

describe('input history', () => {
  it('counts held ticks, newest first, as of any tick', () => {
    const timeline = play(roomOf(jabber), [
      [3, 'down'],
      [2, 'right'],
      [4, 'right P'],
    ]);
    expect(inputHistory(timeline, 0, 7, 2)).toEqual([
      { tick: 6, input: held(jabber, 'right P'), ticks: 2 },
      { tick: 4, input: held(jabber, 'right'), ticks: 2 },
    ]);
    expect(inputHistory(timeline, 0, 0, 2)).toEqual([]);
  });
});

import { describe, expect, it } from 'vitest';
import { ordersFor } from '$lib/lab/dummy/orders';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { toRuns } from '$lib/lab/take';
import { attack, foitinCharacter } from '../support/foitin';
import { always, play, roomOf, trackOf, type Script } from '../support/play';

const fighter = foitinCharacter(
  {
    health: 100_000,
    normals: { P: 'poke', '2K': 'low', '6P': 'overhead', K: 'sweep', 'j.K': 'air', 'P+K': 'grab' },
    command_moves: [
      { motion: [6, 2, 3], button: 'P', move: 'uppercut' },
      { motion: [4, 6], charge: 40, button: 'K', move: 'flash' },
    ],
  },
  {
    // Each lands on tick 5 and ends on tick 17.
    poke: attack({ hitstun: 20, blockstun: 10, cancels: ['uppercut'] }),
    low: attack({ guard: 'low', blockstun: 18, hitstop: 7 }),
    overhead: attack({ guard: 'high', blockstun: 18 }),
    sweep: attack({ knockdown: true }),
    air: attack(),
    uppercut: attack(),
    flash: attack(),
    grab: attack({ throw: { tech_window: 8 } }),
  },
);
const room = roomOf(fighter);
const results = (timeline) =>
  timeline.hits.filter(({ attacker }) => attacker === 0).map(({ result }) => result);
const replies = (timeline) => timeline.moves[1].map(({ tick, action }) => `${action.notation} on ${tick}`);
const every = (ticks: number, keys: string, times: number): Script =>
  Array.from({ length: times }, (): Script => [
    [1, keys],
    [ticks - 1, ''],
  ]).flat();
const slotOf = (id: string, script: Script, weight = 1) => ({
  id,
  name: id,
  ruleset: 'foitin',
  buttons: [...fighter.buttons],
  weight,
  runs: toRuns(trackOf(fighter, script)),
});

describe("the dummy's guard", () => {
  const string: Script = [...every(40, 'P', 3), [200, ''], [1, 'P']];

  it.each([
    ['none', ['hit', 'hit', 'hit', 'hit']],
    ['all', ['block', 'block', 'block', 'block']],
    ['after-first-hit', ['hit', 'block', 'block', 'hit']],
    ['first-hit-only', ['block', 'hit', 'hit', 'block']],
  ] as const)('%s', (guard, expected) => {
    expect(results(play(room, string, { ticks: 400, dummy: { guard } }))).toEqual(expected);
  });

  it('blocks about half at random, differently for each seed', () => {
    const tosses = (seed) =>
      results(
        play({ ...roomOf(fighter, fighter, { spot: 'right' }), seed }, every(40, 'P', 200), {
          ticks: 8000,
          dummy: { guard: 'random' },
        }),
      );
    const blocked = tosses(1).filter((result) => result === 'block').length;
    // 200 fair tosses have a standard deviation of 7.
    expect(Math.abs(blocked - 100)).toBeLessThan(28);
    expect(tosses(2)).not.toEqual(tosses(1));
  });

  it.each(['stand', 'crouch'])('reads a true string of low, overhead, low from %s', (stance) => {
    const mixup: Script = [
      [1, 'down K'],
      [23, ''],
      [1, 'right P'],
      [16, ''],
      [1, 'down K'],
    ];
    expect(results(play(room, mixup, { dummy: { guard: 'all', stance } }))).toEqual([
      'block',
      'block',
      'block',
    ]);
  });

  it('stands still while attacks miss it', () => {
    const timeline = play(roomOf(fighter, fighter, { apart: 400 }), every(20, 'P', 10), {
      dummy: { guard: 'all' },
    });
    expect(timeline.match.view(timeline.end).fighters[1].x).toBe(200);
  });

  it('is thrown, and techs always, never or at random', () => {
    const teched = (escape) =>
      play(
        roomOf(fighter, fighter, { spot: 'right' }),
        Array(40)
          .fill([
            [60, 'right'],
            [1, 'P K'],
            [99, ''],
          ])
          .flat(),
        {
          ticks: 6400,
          dummy: { guard: 'all', escape },
        },
      ).hits.filter(({ detail }) => detail === 'tech').length;
    expect([teched('off'), teched('on')]).toEqual([0, 40]);
    expect(Math.abs(teched('random') - 20)).toBeLessThan(13);
  });
});

describe('reversals', () => {
  // The contact is on tick 5; the first free tick follows the hitstop and the stun.
  const situations = [
    ['a hit', 'P', 'none', 5 + 20 + 1],
    ['a standing block', 'P', 'all', 5 + 10 + 1],
    ['a crouching block with hitstop', 'down K', 'all', 5 + 7 + 18 + 1],
    ['a knockdown', 'K', 'none', 5 + 30 + 20 + 1],
  ] as const;

  describe.each(situations)('after %s', (_, keys, guard, free) => {
    it.each(['5P', '623P', '[4]6K'])('%s starts on the first free tick, from either side', (notation) => {
      for (const swapped of [false, true]) {
        const charged = roomOf(fighter, fighter, { swapped }, { charged: true });
        const timeline = play(charged, [[1, keys]], { dummy: { guard, reversals: always({ notation }) } });
        expect(replies(timeline)).toEqual([`${notation} on ${free}`]);
      }
    });

    it('waits out a delay', () => {
      const timeline = play(room, [[1, keys]], {
        dummy: { guard, reversals: always({ notation: '623P' }, 7) },
      });
      expect(replies(timeline)).toEqual([`623P on ${free + 7}`]);
    });

    it("enters a slot's motion ahead of time", () => {
      const slot = slotOf('dp', [
        [2, 'right'],
        [3, 'down'],
        [2, 'down right'],
        [4, 'down right P'],
      ]);
      const timeline = play(room, [[1, keys]], {
        dummy: { guard, reversals: always({ slot: 'dp' }) },
        slots: [slot],
      });
      expect(replies(timeline)).toEqual([`623P on ${free}`]);
    });
  });

  it('charges for real through a knockdown, and is late when the stun is too short', () => {
    const dummy = { reversals: always({ notation: '[4]6K' }) };
    expect(replies(play(room, [[1, 'K']], { dummy }))).toEqual(['[4]6K on 56']);
    expect(replies(play(room, [[1, 'P']], { dummy }))).toEqual([`[4]6K on ${5 + 40 + 1}`]);
  });

  it('keeps each trigger apart', () => {
    const reply = (notation) => [{ notation, weight: 1, delay: 0 }];
    const reversals = { block: reply('5P'), hit: reply('2K'), wakeup: reply('623P') };
    const answer = (keys, guard) =>
      play(room, [[1, keys]], { dummy: { guard, reversals } }).moves[1][0].action.notation;
    expect([answer('P', 'all'), answer('P', 'none'), answer('K', 'none')]).toEqual(['5P', '2K', '623P']);
  });

  it('waits for the end of a true blockstring, and blocks all of it', () => {
    const string: Script = [
      [1, 'right P'],
      [16, ''],
      [1, 'down K'],
    ];
    const timeline = play(room, string, { dummy: { guard: 'all', reversals: always({ notation: '623P' }) } });
    expect(results(timeline)).toEqual(['block', 'block']);
    expect(replies(timeline)).toEqual([`623P on ${22 + 7 + 18 + 1}`]);
  });

  it('jumps on the first free tick for an air attack', () => {
    const timeline = play(room, [[1, 'P']], { dummy: { reversals: always({ notation: 'j.K' }) } });
    const heightAt = (tick) => timeline.match.view(timeline.stateAt(tick)).fighters[1].y;
    expect([heightAt(25), heightAt(26)]).toEqual([0, -13.5]);
    expect(timeline.moves[1][0].action.notation).toBe('j.K');
  });

  it('plays a typed combo', () => {
    const timeline = play(room, [[1, 'P']], { dummy: { reversals: always({ notation: '5P, 5P > 623P' }) } });
    expect(replies(timeline)).toEqual(['5P on 26', '5P on 43', '623P on 48']);
    expect(timeline.hits.at(-1)).toMatchObject({ attacker: 1, combo: 3 });
  });

  it('picks among replies by weight', () => {
    const hit = [
      { notation: '5P', weight: 3, delay: 0 },
      { notation: '2K', weight: 1, delay: 0 },
      { notation: '623P', weight: 0, delay: 0 },
    ];
    const dummy = { reversals: { ...IDLE_DUMMY.reversals, hit } };
    const picks = Array.from(
      { length: 200 },
      (_, seed) => replies(play({ ...room, seed }, [[1, 'P']], { ticks: 30, dummy }))[0],
    );
    expect(new Set(picks)).toEqual(new Set(['5P on 26', '2K on 26']));
    expect(Math.abs(picks.filter((pick) => pick === '2K on 26').length - 50)).toBeLessThan(25);
  });

  it('names a reply that the character cannot do', () => {
    const { problems } = ordersFor(fighter, { ...IDLE_DUMMY, reversals: always({ notation: '214K' }) });
    expect(problems[0].message).toContain('has no move “214K”');
  });
});

describe('looped slots', () => {
  const apart = roomOf(fighter, fighter, { apart: 900 });
  const slots = [slotOf('a', [[1, 'P']], 1), slotOf('b', [[1, 'down K']], 0)];
  const looping = (order, delay = 0, ticks = 60) =>
    play(apart, [], { ticks, dummy: { loop: { slots: ['a', 'b'], order, delay } }, slots });

  it('play in order, each as soon as the dummy is free', () => {
    expect(replies(looping('in-order'))).toEqual(['5P on 1', '2K on 18', '5P on 35', '2K on 52']);
  });

  it('play at random by weight, after a random delay', () => {
    const moves = looping('random', 3, 2000).moves[1];
    expect(new Set(moves.map(({ action }) => action.notation))).toEqual(new Set(['5P']));
    expect(new Set(moves.slice(1).map(({ tick }, index) => tick - moves[index].tick))).toEqual(
      new Set([17, 18, 19, 20]),
    );
  });
});

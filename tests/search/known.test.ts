import { describe, expect, test } from 'vitest';
import { ComboSearch, originAt, type Findings } from '$lib/analysis/search';
import type { Character } from '$lib/game/character';
import { parseNotation } from '$lib/lab/notation';
import { Timeline } from '$lib/lab/timeline';
import { attack, foitinCharacter, JAB } from '../support/foitin';
import { play, roomOf, type Script } from '../support/play';
import { searchFrom, solve } from './search';

const notations = ({ combos }: Findings) => combos.map(({ notation }) => notation);
const starter = (character: Character, text: string) =>
  parseNotation(text, character).map(({ action }) => action);

/** `attack` has 3 active ticks and 10 of recovery, so its advantage is its hitstun less 12. */
const plus = (advantage: number) => ({ hitstun: 12 + advantage });

/** 5K is +9 and links into the 8-tick 6P, which is -2 and cancels into the knockdown. */
const linker = foitinCharacter(
  {
    normals: { K: 'kick', '6P': 'straight' },
    command_moves: [{ motion: [2, 3, 6], button: 'P', move: 'palm' }],
  },
  {
    kick: attack({ startup: 10, damage: 60, pushback: 4, ...plus(9) }),
    straight: attack({ startup: 8, damage: 70, ...plus(-2), cancels: ['palm'] }),
    palm: attack({ startup: 10, damage: 100, pushback: 10, knockdown: true }),
  },
);

describe('the best combo', () => {
  test('has the figures that the frame data gives', () => {
    const { complete, combos } = solve(linker);
    expect(complete).toBe(true);
    // The link has 9 - 8 + 1 ticks. The palm takes all 10 ticks of the stun, and so must begin at once.
    expect(combos[0]).toMatchObject({
      notation: '5K, 6P > 236P',
      damage: 230,
      hits: 3,
      windows: [2, 1],
      loop: null,
    });
    expect(combos[0]).toMatchObject({
      difficulty: 10 / 2 + 10 / 1,
      carry: 10 + 55,
      knockdown: true,
      advantage: 50 - 12,
    });
  });

  test('is a lone move when nothing links', () => {
    expect(solve(foitinCharacter())).toMatchObject({
      complete: true,
      combos: [{ notation: '5P', damage: 30, windows: [] }],
    });
  });

  test.each([
    [8, '5K, walk 5P'],
    [9, '5K'],
  ])('may need %i ticks of walking', (ticks, best) => {
    // 60 px apart, pushed 55 more, less half a body, is 85 px to cover.
    const reach = 85 - 3.2 * ticks + 0.1;
    const walker = foitinCharacter(
      { normals: { K: 'kick', P: 'jab' } },
      {
        kick: attack({ startup: 20, pushback: 10, ...plus(16) }),
        jab: attack({ reach, damage: 10, ...plus(0) }),
      },
    );
    expect(notations(solve(walker))[0]).toBe(best);
  });

  test('may need a dash', () => {
    const dasher = foitinCharacter(
      { normals: { K: 'kick', P: 'jab' }, dashes: { forward: 'dash' } },
      {
        kick: attack({ startup: 20, pushback: 15, ...plus(16) }),
        jab: attack({ reach: 70, ...plus(0) }),
        dash: { total: 10, root_motion: [20, 20, 20, 20, 20] },
      },
    );
    expect(solve(dasher).combos[0]).toMatchObject({ notation: '5K, 66, 5P', windows: [16 - 10 - 5 + 1] });
  });

  test('may open with a jump-in from afar', () => {
    const jumper = foitinCharacter(
      { normals: { P: 'jab', 'j.K': 'air' } },
      { air: attack({ startup: 15, hitstun: 14, hitboxes: { '15-17': [[0, -60, 80, 60]] } }) },
    );
    expect(solve(jumper, { distance: 220 }).combos[0]).toMatchObject({ notation: 'j.K, 5P', damage: 80 });
  });

  test('juggles up to the limit', () => {
    const launch = { velocity: [0, -15], juggle_limit: 2 };
    const juggler = foitinCharacter(
      { normals: { K: 'launcher', P: 'jab' } },
      { launcher: attack({ startup: 30, damage: 10, launch }), jab: attack({ damage: 40, ...plus(0) }) },
    );
    expect(solve(juggler)).toMatchObject({ complete: true, combos: { 0: { damage: 10 + 2 * 40, hits: 3 } } });
  });

  test('holds a charge through the moves before it, and only when it is used', () => {
    const charger = foitinCharacter(
      {
        normals: { '2K': 'low' },
        command_moves: [{ motion: [4, 6], charge: 45, button: 'P', move: 'boom' }],
      },
      { low: attack({ ...plus(0), cancels: ['boom'] }), boom: attack({ damage: 90, knockdown: true }) },
    );
    const { combos } = solve(charger);
    expect(combos[0]).toMatchObject({ notation: '2K > [4]6P', damage: 140 });
    const lone = combos.find(({ notation }) => notation === '2K')!;
    expect(new Timeline(lone.take).moves[0]).toMatchObject([{ tick: 1 }]);
  });
});

test('a charge that nothing uses does not stand in the way of a normal', () => {
  const fighter = foitinCharacter(
    {
      normals: { '2K': 'low', '6P': 'straight' },
      command_moves: [{ motion: [4, 6], charge: 30, button: 'P', move: 'boom' }],
    },
    {
      low: attack({ ...plus(0), cancels: ['straight', 'boom'] }),
      straight: attack({ damage: 90, ...plus(0) }),
      boom: attack({ damage: 10, knockdown: true }),
    },
  );
  expect(solve(fighter).combos[0]).toMatchObject({ notation: '2K > 6P', damage: 140 });
});

describe('constraints', () => {
  test('a starter', () => {
    expect(notations(solve(linker, { starter: starter(linker, '6P') }))).toEqual(['6P > 236P', '6P']);
    expect(notations(solve(linker, { starter: starter(linker, '5K, 6P') }))).toEqual([
      '5K, 6P > 236P',
      '5K, 6P',
    ]);
  });

  test('the most hits', () => {
    expect(notations(solve(linker, { maxHits: 2 }))[0]).toBe('6P > 236P');
  });

  test('the least window', () => {
    expect(notations(solve(linker, { minWindow: 2 }))[0]).toBe('5K, 6P');
    expect(notations(solve(linker, { minWindow: 3 }))[0]).toBe('236P');
  });

  test('counter hit, meter and the corner', () => {
    const fighter = foitinCharacter(
      { normals: { P: 'jab', K: 'super' } },
      {
        jab: attack({ startup: 9, ...plus(3), counter_hit: { damage: 5, hitstun: 2 } }),
        super: attack({ damage: 200, pushback: 10, knockdown: true, meter_cost: 100 }),
      },
    );
    expect(notations(solve(fighter, { counter: true }))).toEqual(['CH 5P']);
    expect(solve(fighter, { meter: 100 }).combos[0]).toMatchObject({ notation: '5K', carry: 55 });
    const all = { counter: true, meter: 100, corner: true };
    expect(solve(fighter, all).combos[0]).toMatchObject({ notation: 'CH 5P, 5K', damage: 255, carry: 0 });
  });

  test('an opponent who techs', () => {
    const thrower = foitinCharacter(
      { normals: { P: 'jab', K: 'grab' } },
      { grab: attack({ damage: 120, throw: { tech_window: 8, release: 10 } }) },
    );
    expect(notations(solve(thrower))).toEqual(['5K', '5P']);
    expect(notations(solve(thrower, { escapes: true }))).toEqual(['5P']);
  });
});

test('each ranking has its own best', () => {
  const fighter = foitinCharacter(
    { normals: { P: 'jab', K: 'strong', '6K': 'shove', '2K': 'trip' } },
    {
      jab: attack({ startup: 13, ...plus(12) }),
      strong: attack({ startup: 12, damage: 200, ...plus(0) }),
      shove: attack({ startup: 10, pushback: 20, ...plus(0) }),
      trip: attack({ startup: 3, damage: 10, knockdown: true }),
    },
  );
  const best = (rank: 'damage' | 'carry' | 'advantage' | 'ease') => solve(fighter, { rank }).combos[0];
  expect(best('damage').notation).toBe('5P, 5K');
  expect(best('carry').notation).toMatch(/^5P, (walk )?6K$/);
  expect(best('advantage')).toMatchObject({ notation: '5P, 2K', advantage: 38 });
  expect(best('ease')).toMatchObject({ notation: '5P, 2K', windows: [12 - 3 + 1] });
});

describe('infinites', () => {
  const looper = (fields: object) => foitinCharacter({}, { jab: attack({ reach: 100, ...fields }) });

  test('a move that links into itself', () => {
    const { complete, combos } = solve(looper(plus(5)));
    expect(complete).toBe(true);
    expect(combos[0]).toMatchObject({ notation: '5P, 5P, 5P, 5P', loop: '5P', hits: 4 });
  });

  test('one that needs a walk to make up for its pushback', () => {
    // A pushback of 6 is 21 px, and seven ticks of walking are 22.4.
    expect(solve(looper({ pushback: 6, ...plus(12) })).combos[0].loop).toMatch(
      /^(walk 5P|5P)(, (walk )?5P)*$/,
    );
    expect(solve(looper({ pushback: 6, ...plus(12) })).combos[0].loop).toContain('walk');
  });

  test('a loop that drifts out of range is finite', () => {
    // The body's edge starts 30 px away and goes 6 px a hit, so the 12th is the last within 100.
    const { complete, combos } = solve(looper({ pushback: 3, ...plus(5) }));
    expect(complete).toBe(true);
    expect(combos[0]).toMatchObject({ hits: 12, loop: null });
  });

  test('two moves that cancel into each other', () => {
    const fighter = foitinCharacter(
      { normals: { P: 'jab', K: 'kick' } },
      { jab: attack({ ...plus(0), cancels: ['kick'] }), kick: attack({ ...plus(0), cancels: ['jab'] }) },
    );
    expect(solve(fighter).combos[0].loop).toMatch(/^(5P > 5K|5K > 5P)$/);
  });

  test('with a limit on hits it is ranked like any combo, and still marked', () => {
    expect(solve(looper(plus(5)), { maxHits: 6 }).combos[0]).toMatchObject({
      hits: 6,
      damage: 300,
      loop: '5P',
    });
  });
});

describe('from a tick of a take', () => {
  const from = (script: Script, tick: number, player: 0 | 1, options = {}, room = roomOf(linker)) =>
    searchFrom({ take: play(room, script, options).take, tick, player });

  test('finishes the combo that is under way, and keeps the past', () => {
    const [best] = from([[1, 'K']], 15, 0).combos;
    expect(best).toMatchObject({ notation: '6P > 236P', damage: 170, hits: 2, windows: [2, 1] });
    expect(new Timeline(best.take).hits.map(({ combo }) => combo)).toEqual([1, 2, 3]);
  });

  test('finds nothing once the link has passed', () => {
    // The kick ends on tick 22, so the link is on ticks 23 and 24.
    expect(notations(from([[1, 'K']], 23, 0))).toContain('6P');
    expect(from([[1, 'K']], 24, 0)).toMatchObject({ complete: true, combos: [] });
  });

  test.each([
    [8, '6P > 236P'],
    [7, undefined],
  ])('lets player 2 punish a move that is -%i on block', (minus, best) => {
    const room = roomOf(foitinCharacter({}, { jab: { ...JAB, blockstun: 16 - minus } }), linker);
    expect(notations(from([[1, 'P']], 6, 1, { dummy: { guard: 'all' } }, room))[0]).toBe(best);
  });
});

test('stopped early, it gives its best so far and says so', () => {
  const search = new ComboSearch(originAt([linker, linker]));
  while (search.findings().combos.length === 0) search.advance();
  expect(search.findings().complete).toBe(false);
  while (search.advance());
  expect(search.findings()).toMatchObject({ complete: true, waiting: 0 });
});

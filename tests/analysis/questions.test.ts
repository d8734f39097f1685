import { describe, expect, test } from 'vitest';
import {
  answerTo,
  findCurves,
  findLinks,
  findPunishes,
  findReplies,
  findStrings,
  findWakeups,
  type Situation,
} from '$lib/analysis/questions';
import type { Character } from '$lib/game/character';
import { attack, foitinCharacter, type Moves } from '../support/foitin';

/** `moves` go on P, K, 2P, 2K and so on, in order. */
function fighter(moves: Moves, manifest: object = {}) {
  const inputs = ['P', 'K', '2P', '2K', '6P', '6K'];
  const normals = Object.fromEntries(Object.keys(moves).map((name, index) => [inputs[index], name]));
  return foitinCharacter({ normals, ...manifest }, moves);
}

const indexOf = ({ actions }: Character, move: string) => actions.findIndex((action) => action.move === move);

const ladder = fighter({
  five: attack({ startup: 5 }),
  eight: attack({ startup: 8 }),
  nine: attack({ startup: 9 }),
  six: attack({ startup: 6 }),
});

function punishesOf(attacker: Character, defender: Character, situation: Situation = {}) {
  const [row] = answerTo(findPunishes([attacker, defender], situation)).rows;
  return Object.fromEntries(row.punishes.map(({ reply, window }) => [reply.move, window]));
}

describe('punishes', () => {
  test.each([0, 9])('a move at -8 is punished by startup 8 or less, with a hitstop of %i', (hitstop) => {
    // 4 - (3 - 1 + 10) = -8
    const attacker = fighter({ poke: attack({ blockstun: 4, hitstop }) });
    expect(answerTo(findPunishes([attacker, ladder])).rows[0].advantage).toBe(-8);
    expect(punishesOf(attacker, ladder)).toEqual({ five: 4, six: 3, eight: 1 });
  });

  test('a reply has to reach, after the pushback', () => {
    // From 60 px, holding back steps 2.6 and pushback 7 slides 28. The body's edge is 30 px nearer: 60.6.
    const attacker = fighter({ poke: attack({ blockstun: 4, pushback: 7 }) });
    const defender = fighter({ short: attack({ reach: 60 }), long: attack({ reach: 61 }) });
    expect(punishesOf(attacker, defender)).toEqual({ long: 4 });
    // A wall stops the step, and hands the slide to the attacker.
    expect(punishesOf(attacker, defender, { cornered: 'defender' })).toEqual({ short: 4, long: 4 });
    expect(punishesOf(attacker, defender, { distance: 70 })).toEqual({});
  });

  test('a charge is built before the block, and a motion entered during it', () => {
    const defender = foitinCharacter(
      {
        command_moves: [
          { motion: [2, 8], charge: 40, button: 'K', move: 'flip' },
          { motion: [6, 2, 3], button: 'P', move: 'upper' },
        ],
      },
      { flip: attack({ startup: 4 }), upper: attack({ startup: 3 }) },
    );
    const attacker = fighter({ poke: attack({ blockstun: 8 }) });
    expect(punishesOf(attacker, defender)).toEqual({ flip: 1, upper: 2 });
  });

  test('a super needs the meter', () => {
    const attacker = fighter({ poke: attack({ blockstun: 4 }) });
    const defender = fighter({ big: attack({ meter_cost: 100 }) });
    expect(punishesOf(attacker, defender)).toEqual({ big: 4 });
    expect(punishesOf(attacker, defender, { meterless: true })).toEqual({});
  });

  test('the best combo starts with what is in time, however much a slower move would do', () => {
    const defender = fighter({
      starter: attack({ startup: 8, damage: 40, hitstun: 5, cancels: ['ender'] }),
      ender: attack({ startup: 9, damage: 100, knockdown: true }),
      quick: attack({ startup: 3, damage: 60, knockdown: true }),
    });
    const linking = fighter({
      starter: attack({ startup: 8, damage: 40, hitstun: 9, cancels: ['ender'] }),
      ender: attack({ startup: 9, damage: 100, knockdown: true }),
    });
    const attacker = fighter({ poke: attack({ blockstun: 4 }) });
    const best = (against: Character) =>
      answerTo(findPunishes([attacker, against], { effort: 1e5 })).rows[0].combo;
    expect(best(defender)).toMatchObject({ damage: 60, hits: 1, isBest: true });
    expect(best(linking)).toMatchObject({ damage: 140, hits: 2, isBest: true });
  });

  test('says why a move has no row', () => {
    const attacker = fighter({ grab: attack({ guard: 'unblockable' }), short: attack({ reach: 20 }) });
    const { rows } = answerTo(findPunishes([attacker, ladder]));
    expect(rows.map(({ outcome }) => outcome)).toEqual(['unblockable', 'misses']);
  });

  test('gives early rows, and its progress only rises', () => {
    const inquiry = findPunishes([ladder, ladder], { effort: 50 });
    const seen = [];
    while (inquiry.advance())
      seen.push({ rows: inquiry.result().rows.length, progress: inquiry.result().progress });
    expect(new Set(seen.map(({ rows }) => rows))).toEqual(new Set([0, 1, 2, 3, 4]));
    const progress = seen.map((each) => each.progress);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(inquiry.result().progress).toBe(1);
  });
});

describe('links and cancels', () => {
  const linksOf = (character: Character, situation: Situation = {}) =>
    answerTo(findLinks([character, character], situation)).rows[0].links.map(
      ({ next, joint, window, damage }) => [next.move, joint, window, damage],
    );

  test.each([0, 9])("a link's window is advantage - startup + 1, with a hitstop of %i", (hitstop) => {
    // 20 - 12 = +8
    const character = fighter({
      first: attack({ startup: 12, hitstop }),
      eight: attack({ startup: 8, damage: 10 }),
      five: attack({ startup: 5, damage: 20 }),
      nine: attack({ startup: 9 }),
    });
    expect(linksOf(character).toSorted()).toEqual([
      ['eight', 'link', 1, 60],
      ['five', 'link', 4, 70],
    ]);
  });

  test('a cancel lasts until 4 ticks after the last active one, for as long as it combos', () => {
    // It hits on tick 5 and stuns through tick 17. Cancels may begin on ticks 6 to 11.
    const character = fighter({
      first: attack({ hitstun: 12, hitstop: 6, cancels: ['fast', 'slow', 'slower'] }),
      fast: attack({ startup: 4 }),
      slow: attack({ startup: 11 }),
      slower: attack({ startup: 13 }),
    });
    expect(linksOf(character).toSorted()).toEqual([
      ['fast', 'cancel', 6, 100],
      ['slow', 'cancel', 2, 100],
    ]);
  });

  test('a charge is held through a jump-in', () => {
    const character = foitinCharacter(
      {
        normals: { 'j.P': 'air' },
        command_moves: [{ motion: [2, 8], charge: 40, button: 'K', move: 'flip' }],
      },
      { air: attack({ hitboxes: { '5-7': [[0, -100, 200, 200]] } }), flip: attack({ startup: 4 }) },
    );
    const [{ advantage, links }] = answerTo(findLinks([character, character])).rows;
    expect(links.find(({ next }) => next.move === 'flip')?.window).toBe(advantage! - 4 + 1);
  });

  test('a link that works point-blank falls short from further away', () => {
    const character = fighter({ first: attack({ startup: 12 }), short: attack({ reach: 70 }) });
    expect(linksOf(character, { distance: 99 })).toHaveLength(1);
    expect(linksOf(character, { distance: 100 })).toEqual([]);
  });
});

describe('gaps', () => {
  function stringsOf(attacker: Character, defender = ladder) {
    const [{ move, strings }] = answerTo(findStrings([attacker, defender])).rows;
    return strings.map((string) => ({
      ...string,
      replies: answerTo(findReplies([attacker, defender], { first: move, string })).rows,
    }));
  }

  test("jab, jab leaves the rules' gap of 14", () => {
    const jabber = foitinCharacter({}, { jab: attack({ startup: 6, recovery: 14, blockstun: 8 }) });
    expect(stringsOf(jabber)).toMatchObject([{ notation: '5P, 5P', gap: 14 }]);
  });

  test.each([0, 9])('in a gap of N, startup N trades and less wins, with a hitstop of %i', (hitstop) => {
    // 15 - 12 = +3, so a startup of 9 leaves 6.
    const attacker = fighter({ plus: attack({ startup: 9, blockstun: 15, hitstop }) });
    const [{ gap, replies }] = stringsOf(attacker);
    expect(gap).toBe(6);
    expect(Object.fromEntries(replies.map(({ reply, verdict }) => [reply.move, verdict]))).toEqual({
      five: 'wins',
      six: 'trades',
      eight: 'loses',
      nine: 'loses',
    });
  });

  test('an invulnerable reversal wins even a gap of 1, and nothing begins in a true blockstring', () => {
    const attacker = fighter({ plus: attack({ startup: 4, blockstun: 15 }), quick: attack({ startup: 3 }) });
    const defender = fighter({ upper: attack({ startup: 7, invuln: { '1-9': ['strike'] } }) });
    expect(stringsOf(attacker, defender)).toMatchObject([
      { gap: 1, replies: [{ verdict: 'wins' }] },
      { gap: 0, replies: [] },
    ]);
  });

  test('a delayed cancel opens a gap that the earliest does not', () => {
    // Blockstun runs through tick 15. Begun on tick 6 or 11, a startup of 8 lands on tick 13 or 18.
    const attacker = fighter({ first: attack({ cancels: ['next'] }), next: attack({ startup: 8 }) });
    const gaps = stringsOf(attacker).map(({ notation, gap }) => [notation, gap]);
    expect(gaps.slice(1)).toEqual([
      ['5P > 5K', 0],
      ['5P > dl.5K', 3],
      ['5P, 5K', 10],
    ]);
  });

  test("finds the gap between one move's hits", () => {
    const hits = [{ active: [5, 5] }, { active: [18, 18] }];
    const attacker = fighter({ twice: { ...attack({ active: 14 }), hits } });
    expect(stringsOf(attacker)[0]).toMatchObject({ next: null, gap: 3 });
  });
});

describe('after a knockdown', () => {
  // The knockdown's 50 ticks less 12 of recovery leave +38, so the opponent can be hit on the 39th free tick.
  const sweep = attack({ knockdown: true });

  test('a whiff times a meaty, and each active tick skipped adds 1', () => {
    const attacker = fighter({
      sweep,
      filler: attack({ startup: 10, active: 1, recovery: 20 }),
      meaty: attack({ startup: 7, active: 4, recovery: 8 }),
    });
    const { knockdown, meaties } = answerTo(findWakeups([attacker, ladder], { knockdown: 0 }));
    expect(knockdown.advantage).toBe(38);
    // 30 ticks of whiff leave the meaty's tick 9, its third active one. It has 9 ticks to go from there.
    expect(meaties.find(({ notation }) => notation === '(5K), 2P')).toMatchObject({
      manual: null,
      activeTick: 3,
      onHit: 20 - 9,
      onBlock: 10 - 9,
    });
    // By hand, its tick 10 lands after a wait of 29.
    expect(meaties.find(({ notation }) => notation === 'dl.2P')).toMatchObject({
      manual: { way: 'wait', ticks: 29, window: 4 },
      activeTick: 4,
    });
  });

  test('a meaty that needs a walk says so', () => {
    const attacker = fighter({ sweep: { ...sweep, pushback: 10 }, short: attack({ reach: 50 }) });
    const { meaties } = answerTo(findWakeups([attacker, ladder], { knockdown: 0 }));
    expect(meaties.filter(({ attack }) => attack.move === 'short')).toMatchObject([{ notation: 'walk 5K' }]);
  });

  test('a jump is safe against a reversal slower than its landing, and not against one as fast', () => {
    const hitboxes = { '3-6': [[0, -100, 200, 200]] };
    const attacker = foitinCharacter(
      { normals: { P: 'sweep', 'j.K': 'air' }, jump_velocity: -9 },
      { sweep, air: attack({ startup: 3, active: 4, landing_recovery: 4, hitboxes }) },
    );
    const jumpsAgainst = (startup: number) => {
      const defender = fighter({ upper: attack({ startup, invuln: { '1-12': ['strike'] } }) });
      return answerTo(findWakeups([attacker, defender], { knockdown: 0, reversal: 0 })).safeJumps;
    };
    // It hits on its last tick in the air, the reversal's tick 1. It lands on 2, recovers on 3 to 6, and blocks on 7.
    expect(jumpsAgainst(6)).toEqual([]);
    expect(jumpsAgainst(7)).toMatchObject([{ manual: { window: 1 }, reversal: { verdict: 'blocked' } }]);
    expect(jumpsAgainst(9)).toMatchObject([{ manual: { window: 3 } }]);
  });
});

describe("a move's advantage", () => {
  const figures = (samples: { at: number; reception: string; advantage: number }[], reception: string) =>
    samples
      .filter((sample) => sample.reception === reception)
      .map(({ at, advantage }) => [at, advantage])
      .sort(([a], [b]) => a - b);

  test('grows by 1 with each active tick skipped', () => {
    const character = foitinCharacter(
      { normals: { P: 'jab', K: 'sweep' } },
      { sweep: attack({ knockdown: true }) },
    );
    const { byTick } = answerTo(findCurves([character, character], { move: indexOf(character, 'jab') }));
    expect(figures(byTick, 'hit')).toEqual([
      [1, -2],
      [2, -1],
      [3, 0],
    ]);
    expect(figures(byTick, 'block')).toEqual([
      [1, -8],
      [2, -7],
      [3, -6],
    ]);
  });

  test('on hit, is found for every active tick without a knockdown too', () => {
    const character = foitinCharacter();
    const { byTick } = answerTo(findCurves([character, character], { move: 0 }));
    expect(figures(byTick, 'hit')).toEqual([
      [1, -2],
      [2, -1],
      [3, 0],
    ]);
  });

  test('grows with distance for a move that travels', () => {
    // On active tick N it has come 20 (N - 1) px, and reaches bodies whose pivots are under 130 px beyond that.
    const rush = attack({ active: 4, reach: 100, root_motion: [0, 0, 0, 0, 0, 20, 20, 20] });
    const character = fighter({ rush });
    const samples = figures(answerTo(findCurves([character, character], { move: 0 })).byDistance, 'hit');
    expect(samples.at(-1)![0]).toBe(189);
    expect(samples).toEqual(
      expect.arrayContaining([
        [129, 7],
        [130, 8],
      ]),
    );
    for (const [distance, advantage] of samples)
      expect(advantage).toBe(20 - 13 + Math.max(0, Math.floor((distance - 110) / 20)));
  });
});

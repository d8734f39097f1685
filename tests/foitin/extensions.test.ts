import { describe, expect, test } from 'vitest';
import { attack, foitinCharacter, type Moves } from '../support/foitin';
import { bout, type Options } from './bout';

/* Unless changed, an attack is active on ticks 5 to 7 of 17, does 50 damage, and is +8 on hit and -2 on block. */
type Figures = Record<string, unknown>;
const fighter = (jab: Figures = {}, kick: Figures = {}, manifest = {}, moves: Moves = {}) =>
  foitinCharacter(
    { normals: { P: 'jab', K: 'kick' }, ...manifest },
    { jab: attack(jab), kick: attack(kick), ...moves },
  );

test.each([
  ['mid', 'block', 'block'],
  ['low', 'hit', 'block'],
  ['high', 'block', 'hit'],
  ['unblockable', 'hit', 'hit'],
])('a %s attack is a %s standing and a %s crouching', (guard, ...results) => {
  expect(['4*9', '1*9'].map((p2) => bout(fighter({ guard }), { p1: '5P', p2 }).hits[0].result)).toEqual(
    results,
  );
});

describe('hitstop', () => {
  test('freezes both fighters and changes no figure', () => {
    const { phases, advantage, at } = bout(fighter({ hitstop: 9, pushback: 7 }), { p1: '5P' });
    expect(phases(0)).toBe('startup 4, active 1, frozen 9, active 2, recovery 10');
    expect(phases(1)).toBe('free 5, frozen 9, hitstun 20');
    expect([advantage(), at(14, 1).x, at(15, 1).x]).toEqual([8, 30, 37]);
  });

  test('shows the defender reeling, with the hurtboxes of that pose', () => {
    const reeling = fighter(
      { hitstop: 9 },
      {},
      {},
      { hit: { total: 12, hurtboxes: { default: [[-50, -250, 70, 250]] } } },
    );
    const { at } = bout(reeling, { p1: '5P' });
    const height = (tick: number) => at(tick, 1).boxes.find(({ kind }) => kind === 'hurt')!.h;
    expect([height(5), height(6), height(15)]).toEqual([300, 250, 250]);
  });

  test('keeps a press fresh, even with a buffer of 1', () => {
    const canceller = fighter({ hitstop: 12, cancels: ['kick'] });
    expect(bout(canceller, { p1: '5P 5*4 5K', room: { buffer: 1 } }).moves()).toEqual(['jab@1', 'kick@18']);
    expect(bout(canceller, { p1: '5P 5 5K' }).moves()).toEqual(['jab@1', 'kick@18']);
  });

  test('is not counted in a motion, and takes directions in order', () => {
    const command_moves = [{ motion: [2, 3, 6], button: 'K', move: 'palm' }];
    const canceller = fighter({ hitstop: 20, cancels: ['palm'] }, {}, { command_moves }, { palm: attack() });
    expect(bout(canceller, { p1: '5P 2 5*10 3 5*12 6K' }).moves()).toEqual(['jab@1', 'palm@26']);
    expect(bout(canceller, { p1: '5P 5*6 3 2 6K' }).moves()).toEqual(['jab@1']);
  });
});

test('chip takes health on block, and can knock out', () => {
  const { hits, at } = bout(fighter({ chip: 8 }), {
    p1: '5P 5*29 5P',
    p2: '1*99',
    starts: [{}, { health: 12 }],
  });
  expect(hits).toMatchObject([
    { result: 'block', damage: 8, knockdown: false },
    { result: 'block', damage: 8, knockdown: true },
  ]);
  expect(at(5, 1).health.value).toBe(4);
});

describe('a counter hit', () => {
  const counterer = fighter(
    { counter_hit: { damage: 10, hitstun: 2 } },
    { startup: 9, recovery: 30, reach: 5 },
  );

  test('adds its bonus against startup, and not against recovery', () => {
    const early = bout(counterer, { p1: '5P', p2: '5K' });
    expect([early.hits[0].detail, early.hits[0].damage, early.advantage()]).toEqual(['counter', 60, 10]);
    const late = bout(counterer, { p1: '5*10 5P', p2: '5K' });
    expect([late.hits[0].detail, late.hits[0].damage, late.advantage()]).toEqual([null, 50, 8]);
  });

  test('adds nothing to a move without the field', () => {
    const { hits, advantage } = bout(fighter({}, { startup: 9 }), { p1: '5P', p2: '5K' });
    expect([hits[0].damage, advantage()]).toEqual([50, 8]);
  });

  test('is forced on the first hit of a combo only', () => {
    const { hits } = bout(counterer, { p1: '5P 5*16 5P', room: { counter: true } });
    expect(hits.map(({ damage }) => damage)).toEqual([60, 50]);
  });
});

test('invulnerability lets its own kind of attack through, on its own ticks', () => {
  const firstHit = (invuln: object) =>
    bout(fighter({}, { startup: 20, invuln }), { p1: '5P', p2: '5K' }).hits[0];
  expect(firstHit({ '1-6': ['strike'] })).toMatchObject({ attacker: 0, tick: 7 });
  expect(firstHit({ '1-7': ['strike'] })).toMatchObject({ attacker: 1 });
  expect(firstHit({ '1-7': ['throw', 'projectile'] })).toMatchObject({ attacker: 0, tick: 5 });
});

test('each of several hits lands once, and only the last knocks down', () => {
  const hits = [{ active: [5, 7] }, { active: [13, 14], damage: 70 }];
  const double = fighter({ active: 10, knockdown: true, hits });
  const hit = bout(double, { p1: '5P' });
  expect(hit.hits).toMatchObject([
    { tick: 5, damage: 50, combo: 1, knockdown: false },
    { tick: 13, damage: 70, combo: 2, knockdown: true },
  ]);
  expect(hit.phases()).toBe('startup 4, active 3, recovery 5, active 2, recovery 10');
  expect(bout(double, { p1: '5P', p2: '1*20' }).advantage()).toBe(10 - (24 - 13));
});

test('scaling takes its share of each hit of a combo, and starts again with the next', () => {
  const scaler = fighter({ damage: 55 }, {}, { scaling: [100, 80, 50] });
  const { hits } = bout(scaler, { p1: `${'5P 5*16 '.repeat(4)} 5*30 5P` });
  expect(hits.map(({ damage }) => damage)).toEqual([55, 44, 27, 27, 55]);
});

describe('a launch', () => {
  // From tick 6, 12 n = 0.3 n (n - 1) after 41 ticks.
  const launcher = (juggle_limit: number, kick = {}) =>
    fighter({ launch: { velocity: [1, -12], juggle_limit } }, { reach: 400, ...kick });
  const KICKS = `5P 5*16 ${'5K 5*16 '.repeat(3)}`;

  test('flies by gravity and lands in a knockdown', () => {
    const { at, phases, hits } = bout(launcher(1), { p1: '5P' });
    expect(hits[0].knockdown).toBe(true);
    expect([at(6, 1), at(46, 1)]).toMatchObject([
      { x: 31, y: -12 },
      { x: 71, y: 0 },
    ]);
    expect(phases(1)).toBe(`free 5, knockdown ${41 + 30 + 20}`);
  });

  test.each([0, 1, 2])('with a juggle limit of %i allows that many more hits', (limit) => {
    const { hits } = bout(launcher(limit), { p1: KICKS });
    expect(hits.map(({ combo }) => combo)).toEqual([1, 2, 3].slice(0, limit + 1));
  });

  test('gains no juggles from a second launch', () => {
    const again = { launch: { velocity: [0, -8], juggle_limit: 9 } };
    expect(bout(launcher(2, again), { p1: KICKS }).hits).toHaveLength(3);
  });
});

describe('meter', () => {
  const normals = { P: 'jab', K: 'kick', '6K': 'super' };
  const supered = fighter(
    { meter_gain: 60 },
    {},
    { normals, meter: { max: 110, bars: 2 } },
    {
      super: attack({ meter_cost: 100 }),
    },
  );
  const meterAt = (tick: number, options: Options) => bout(supered, options).at(tick).gauges[0].value;

  test('is gained on hit, by half on block, and up to the maximum', () => {
    expect(meterAt(5, { p1: '5P' })).toBe(60);
    expect(meterAt(5, { p1: '5P', p2: '4*5' })).toBe(30);
    expect(meterAt(50, { p1: '5P 5*16 5P' })).toBe(110);
  });

  test('is needed and spent by a super', () => {
    expect(bout(supered, { p1: '6K', starts: [{ meter: 99 }, {}] }).moves()).toEqual(['kick@1']);
    expect(bout(supered, { p1: '6K', starts: [{ meter: 100 }, {}] }).moves()).toEqual(['super@1']);
    expect(meterAt(1, { p1: '6K', starts: [{ meter: 105 }, {}] })).toBe(5);
  });

  test('may be refilled after each combo, or infinite', () => {
    const room = { meterUse: 'refill' };
    expect([1, 25, 26].map((tick) => meterAt(tick, { p1: '6K', room }))).toEqual([10, 10, 110]);
    expect(meterAt(1, { p1: '6K', room: { meterUse: 'infinite' } })).toBe(110);
  });

  test('has no gauge on a character who does not use it', () => {
    expect(bout(fighter()).at(1).gauges).toEqual([]);
  });
});

describe('an air normal', () => {
  const jumper = (air: Figures = {}) =>
    fighter({}, {}, { normals: { 'j.P': 'air' }, landing: 3 }, { air: attack({ guard: 'high', ...air }) });

  test('comes out in the air only, once a jump', () => {
    expect(bout(jumper(), { p1: '5P 5*9 8 5P 5*25 5P' }).moves()).toEqual(['air@12']);
  });

  test('ends on landing, so a deep hit is worth more', () => {
    // The jump lands on tick 46, and 3 more ticks of landing make tick 50 the first free one.
    const advantage = (hitTick: number) => bout(jumper(), { p1: `8 5*${hitTick - 6} 5P` }).advantage();
    expect([advantage(45), advantage(35)]).toEqual([45 + 21 - 50, 35 + 21 - 50]);
  });

  test('may have its own landing recovery', () => {
    expect(bout(jumper({ landing_recovery: 10 }), { p1: '8 5P', x: [0, 500] }).freeOn(0, 1)).toBe(
      46 + 10 + 1,
    );
  });

  test('that has crossed over is blocked the other way', () => {
    const crossUp = jumper({ hitboxes: { '5-7': [[-100, -100, 200, 100]] } });
    const result = (guard: string) => bout(crossUp, { p1: '9 5*34 5P', p2: `5*39 ${guard}` }).hits[0].result;
    expect([result('4'), result('6')]).toEqual(['hit', 'block']);
  });
});

test('vertical root motion hands over to gravity, and the move waits for the floor', () => {
  // It leaves on tick 3 at 9 px a tick, and 9 n = 0.3 n (n - 1) after 31 ticks.
  const uppercut = fighter({ root_motion_y: [0, 0, -9], landing_recovery: 12 });
  const { at, phases } = bout(uppercut, { p1: '5P', x: [0, 500] });
  expect([2, 3, 4, 32, 33].map((tick) => at(tick).y)).toEqual([0, -9, -17.4, -9, 0]);
  expect(phases()).toBe(`startup 4, active 3, recovery ${33 - 7 + 12}`);
});

test('a command move may cut a pre-jump short', () => {
  const command_moves = [{ motion: [2, 8], charge: 20, button: 'K', move: 'flash' }];
  const charger = fighter({}, {}, { pre_jump: 3, command_moves }, { flash: attack() });
  expect(bout(charger, { p1: '1*20 7*2 7K' }).moves()).toEqual(['flash@23']);
  expect(bout(charger, { p1: '8 8P' }).moves()).toEqual([]);
});

test('crouching stun plays its own clips only where the manifest names them', () => {
  const moves = { hit_low: { total: 9 }, block_low: { total: 9 } };
  const clipsOf = (manifest: object) =>
    ['2*5', '1*5', '5'].map((p2) => bout(fighter({}, {}, manifest, moves), { p1: '5P', p2 }).at(6, 1).move);
  expect(clipsOf({ clips: { crouch_hit: 'hit_low', crouch_block: 'block_low' } })).toEqual([
    'hit_low',
    'block_low',
    'hit',
  ]);
  expect(clipsOf({})).toEqual(['hit', 'block', 'hit']);
});

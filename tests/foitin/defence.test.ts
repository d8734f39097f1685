import { describe, expect, test } from 'vitest';
import { attack, foitinCharacter } from '../support/foitin';
import { bout, type Options } from './bout';

const fighter = (jab: Record<string, unknown> = {}, kick: Record<string, unknown> = {}, manifest = {}) =>
  foitinCharacter(
    { normals: { P: 'jab', K: 'kick' }, ...manifest },
    { jab: attack(jab), kick: attack(kick) },
  );

describe('blocking', () => {
  test.each([
    ['4*5', 'block'],
    ['1*5', 'block'],
    ['5*4 4', 'block'],
    ['4*4', 'hit'],
    ['6*5', 'hit'],
    ['7*5', 'hit'],
    ['5 4P 4*5', 'hit'],
  ])('%s is a %s', (p2, result) => {
    expect(bout(fighter(), { p1: '5P', p2 }).hits[0].result).toBe(result);
  });

  test('costs no health and knocks nobody down', () => {
    const { at, phases } = bout(fighter({ knockdown: true }), { p1: '5P', p2: '4*5' });
    expect(at(20, 1).health.value).toBe(1000);
    expect(phases(1)).toBe('free 5, blockstun 10');
  });

  test('goes on in blockstun, for as long as away is held, but not in hitstun', () => {
    const results = (p2: string) =>
      bout(fighter({ cancels: ['kick'] }), { p1: '5P 5*4 5K', p2 }).hits.map(({ result }) => result);
    expect(results('4*20')).toEqual(['block', 'block']);
    expect(results('4*5')).toEqual(['block', 'hit']);
    expect(results('5*5 4*20')).toEqual(['hit', 'hit']);
  });
});

describe('a cancel', () => {
  // The jab hits on tick 5, is last active on 7 and ends on 27.
  const kickOn = (tick: number, jab = {}, options: Options = {}) => {
    const canceller = fighter({ recovery: 20, cancels: ['kick'], ...jab });
    return bout(canceller, { p1: `5P 5*${tick - 2} 5K`, room: { buffer: 1 }, ...options }).moves()[1];
  };

  test('is open from the tick after contact through 4 after the last active tick', () => {
    expect([5, 6, 11, 12].map((tick) => kickOn(tick))).toEqual([undefined, 'kick@6', 'kick@11', undefined]);
  });

  test('takes a buffered press', () => {
    expect(kickOn(3, {}, { room: {} })).toBe('kick@6');
  });

  test('works on block, but not on a whiff or into a move that is not listed', () => {
    expect(kickOn(8, {}, { p2: '4*9' })).toBe('kick@8');
    expect(kickOn(8, {}, { x: [0, 500] })).toBeUndefined();
    expect(kickOn(8, { cancels: ['jab'] })).toBeUndefined();
  });

  test('has the window that the move gives it', () => {
    expect([16, 17].map((tick) => kickOn(tick, { cancel_window: 9 }))).toEqual(['kick@16', undefined]);
  });

  test('may be into a jump', () => {
    expect(bout(fighter({ cancels: ['jump'] }), { p1: '5P 8*5' }).at(6)).toMatchObject({
      move: 'jump',
      y: -13.5,
    });
  });
});

describe('health', () => {
  const frail: Options = { p1: '5P', starts: [{}, { health: 40 }] };

  test('at 0 knocks down for good', () => {
    const { hits, at, phases } = bout(fighter(), { ...frail, p1: '5P 5*100 5P', p2: '5*10 8*190' });
    expect(hits).toMatchObject([{ damage: 50, knockdown: true }]);
    expect(at(200, 1)).toMatchObject({ move: 'knockdown', health: { value: 0 } });
    expect(phases(1)).toBe('free 5, knockdown 195');
  });

  test('refills between combos, and not within one', () => {
    const { at } = bout(fighter(), { p1: '5P 5*16 5K', room: { refill: true } });
    expect([21, 22, 42, 43].map((tick) => at(tick, 1).health.value)).toEqual([950, 900, 900, 1000]);
  });

  test('refills after a knockout, to where it started', () => {
    const { at, phases } = bout(fighter(), { ...frail, room: { refill: true } });
    expect(phases(1)).toBe('free 5, knockdown 50');
    expect([at(55, 1).health.value, at(56, 1).health.value]).toEqual([0, 40]);
  });

  test('stops at 1 in a room without knockouts', () => {
    const { at, hits } = bout(fighter(), { ...frail, room: { survive: true } });
    expect(hits).toMatchObject([{ damage: 50, knockdown: false }]);
    expect(at(100, 1).health.value).toBe(1);
  });
});

describe('the wardrobe', () => {
  const states = ['geared', 'base', 'torn'];
  const THRICE = '5P 5*49 5P 5*49 5P';
  const looks = (wardrobe: object, jab: Record<string, unknown>, options: Options = {}) => {
    const { at } = bout(fighter(jab, {}, { wardrobe: { states, ...wardrobe } }), { p1: THRICE, ...options });
    return [0, 50, 100, 150].map((tick) => at(tick, 1).look).join(' ');
  };

  test('moves on with each tearing hit, but not on block', () => {
    expect(looks({}, { tears: true })).toBe('geared base torn torn');
    expect(looks({}, { tears: true }, { p2: '1*200' })).toBe('geared geared geared geared');
  });

  test('is forced to its end strictly below the threshold', () => {
    expect(looks({ tear_below_hp: 0.35 }, { damage: 325 })).toBe('geared geared geared torn');
    expect(looks({ tear_below_hp: 0.35 }, { damage: 651 })).toBe('geared torn torn torn');
    const awkward = fighter({ damage: 93 }, {}, { health: 100, wardrobe: { states, tear_below_hp: 0.07 } });
    expect(bout(awkward, { p1: '5P' }).at(10, 1).look).toBe('geared');
  });

  test('in bands follows health alone, and may skip one', () => {
    expect(looks({ hp_bands: true, tear_below_hp: 0.9 }, { damage: 333, tears: true })).toBe(
      'geared geared base torn',
    );
    expect(looks({ hp_bands: true }, { damage: 667 })).toBe('geared torn torn torn');
  });

  test('flashes white as a band breaks, and shows its bands', () => {
    const banded = fighter({ damage: 200 }, {}, { wardrobe: { states, hp_bands: true } });
    const { at } = bout(banded, { p1: THRICE });
    expect([5, 54, 55, 100].map((tick) => at(tick, 1).flash)).toEqual([0, 0, 1, 0]);
    expect(at(1).health.bands).toBe(3);
  });

  test('is not brought back by a refill', () => {
    expect(looks({ hp_bands: true }, { damage: 400 }, { room: { refill: true } })).toBe(
      'geared base base base',
    );
  });

  test('may start at a later look', () => {
    expect(looks({}, {}, { starts: [{}, { look: 'base' }] })).toBe('base base base base');
  });
});

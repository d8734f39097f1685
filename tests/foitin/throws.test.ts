import { describe, expect, test } from 'vitest';
import { buttonBit } from '$lib/game/input';
import { attack, foitinCharacter } from '../support/foitin';
import { bout } from './bout';

/** Both throws grab on tick 5. The plain one can be escaped through tick 14, and does its damage on tick 25. */
const thrower = (grab = {}, manifest = {}) =>
  foitinCharacter(
    { normals: { P: 'jab', K: 'command', 'P+K': 'throw' }, ...manifest },
    {
      jab: attack({ cancels: ['throw'] }),
      throw: attack({
        recovery: 23,
        damage: 120,
        throw: { tech_window: 9, release: 20, move: 'slam', ...grab },
      }),
      slam: { total: 35 },
      command: attack({ damage: 200, throw: {} }),
    },
  );

test('a throw beats a guard, holds, and knocks down', () => {
  const { hits, phases, at, advantage } = bout(thrower(), { p1: '5P+K', p2: '1*99' });
  expect(hits).toMatchObject([
    { tick: 25, move: 'throw', result: 'hit', detail: 'throw', damage: 120, knockdown: true },
  ]);
  expect([phases(0), phases(1)]).toEqual([
    'startup 4, active 1, recovery 35',
    'free 5, grabbed 20, knockdown 50',
  ]);
  expect(at(6)).toMatchObject({ move: 'slam', frame: 1 });
  expect(at(5).boxes.map(({ kind }) => kind)).toContain('throw');
  expect(advantage()).toBe(20 + 50 - 35);
});

test('a throw that misses takes its own total', () => {
  expect(bout(thrower(), { p1: '5P+K', x: [0, 500] }).phases()).toBe('startup 4, active 3, recovery 23');
});

test('a thrower waits for the release when the clip is shorter', () => {
  expect(bout(thrower({ release: 50 }), { p1: '5P+K' }).freeOn(0, 1)).toBe(5 + 50 + 1);
});

test('a back throw changes sides', () => {
  const { at } = bout(thrower({ swap_sides: true }), { p1: '5P+K' });
  expect([at(100, 0), at(100, 1)]).toMatchObject([
    { x: 30, facing: -1 },
    { x: -30, facing: 1 },
  ]);
});

describe('a tech', () => {
  test.each([
    ['5*2 5P+K', 'tech'],
    ['5*4 5P 5P+K', 'tech'],
    ['5*13 5P+K', 'tech'],
    ['5*14 5P+K', 'throw'],
    ['5*8 5P', 'throw'],
  ])('%s is a %s', (p2, detail) => {
    expect(bout(thrower(), { p1: '5P+K', p2 }).hits).toMatchObject([{ detail }]);
  });

  test('does no damage and leaves neither ahead', () => {
    const { hits, advantage, freeOn } = bout(thrower(), { p1: '5P+K', p2: '5*9 5P+K' });
    expect(hits).toMatchObject([{ tick: 10, result: 'block', damage: 0 }]);
    expect([advantage(), freeOn(0, 10)]).toEqual([0, 27]);
  });

  test('is offered for just the ticks of the window', () => {
    const { match, states } = bout(thrower(), { p1: '5P+K' });
    const chord = buttonBit(0) | buttonBit(1);
    expect([4, 5, 13, 14].map((tick) => match.escape(states[tick], 1))).toEqual([0, chord, chord, 0]);
  });

  test('is not open to a fighter caught in recovery', () => {
    const whiffer = foitinCharacter({}, { jab: attack({ startup: 1, active: 1, recovery: 30, reach: 5 }) });
    const detail = (p2: string) => bout(thrower(), { against: whiffer, p1: '5P+K', p2 }).hits[0].detail;
    expect([detail('5*9 5P'), detail('5P 5*8 5P')]).toEqual(['tech', 'throw']);
  });

  test('does not escape a command throw', () => {
    const { hits } = bout(thrower(), { p1: '5K', p2: '5*3 5P+K' });
    expect(hits).toMatchObject([{ tick: 5, detail: 'throw', damage: 200 }]);
  });
});

test('on the same tick, a strike beats a command throw, which beats a throw, which breaks a throw', () => {
  expect(bout(thrower(), { p1: '5K', p2: '5P' }).hits).toMatchObject([{ move: 'jab' }]);
  expect(bout(thrower(), { p1: '5P+K', p2: '5K' }).hits).toMatchObject([{ move: 'command' }]);
  expect(bout(thrower(), { p1: '5P+K', p2: '5P+K' }).hits).toMatchObject([
    { detail: 'tech' },
    { detail: 'tech' },
  ]);
});

test('a throw misses a fighter in the air, in pre-jump or in stun', () => {
  expect(bout(thrower(), { p1: '5K', p2: '5*4 8' }).hits).toEqual([]);
  expect(bout(thrower({}, { pre_jump: 4 }), { p1: '5K', p2: '5*4 8' }).hits).toEqual([]);
  const { hits, moves } = bout(thrower(), { p1: '5P 5*4 5P+K' });
  expect([moves(), hits.length]).toEqual([['jab@1', 'throw@6'], 1]);
});

test('an air throw takes only a fighter in the air', () => {
  const flier = thrower({}, { normals: { 'j.P': 'throw' } });
  expect(bout(flier, { p1: '8 5P' }).hits).toEqual([]);
  const { hits, match, states } = bout(flier, { p1: '8 5P', p2: '8' });
  expect(hits).toMatchObject([{ tick: 26, detail: 'throw' }]);
  expect([match.canAct(states[200], 0), match.canAct(states[200], 1)]).toEqual([true, true]);
});

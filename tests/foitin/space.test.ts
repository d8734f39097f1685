import { describe, expect, test } from 'vitest';
import { foitin } from '$lib/foitin';
import { attack, foitinCharacter } from '../support/foitin';
import { bout } from './bout';

const jabber = foitinCharacter();
const withJab = (figures: Parameters<typeof attack>[0], manifest = {}) =>
  foitinCharacter(manifest, { jab: attack(figures) });

test('ten ticks of walking cover exactly ten times the speed', () => {
  const { at } = bout(jabber, { p1: '6*10', p2: '4*10', x: [0, 300] });
  expect([at(10, 0).x, at(10, 1).x]).toEqual([32, 326]);
  expect([at(10, 0).move, at(10, 1).move]).toEqual(['walk_f', 'walk_b']);
});

test('pivots stay on the stage and 60 px apart', () => {
  const { at } = bout(jabber, { p1: '6*200', x: [600, 700] });
  expect([at(200, 0).x, at(200, 1).x]).toEqual([740, 800]);
  expect(bout(jabber, { p1: '4*50', x: [-790, 0] }).at(50).x).toBe(-800);
});

test('two pushboxes keep the mean of their widths apart', () => {
  const wide = foitinCharacter({ pushbox: 100 });
  expect([foitin.touching(jabber, jabber), foitin.touching(jabber, wide)]).toEqual([60, 80]);
  const { at } = bout(jabber, { against: wide });
  expect([at(1, 0).x, at(1, 1).x]).toEqual([-40, 40]);
});

test('no speed carries a fighter through the other', () => {
  const { at } = bout(withJab({ root_motion: [200] }), { p1: '5P' });
  expect([at(1, 0).x, at(1, 1).x]).toEqual([70, 130]);
});

test('boxes that only touch do not overlap', () => {
  const hitsFrom = (x: number) => bout(withJab({ reach: 100 }), { p1: '5P', x: [0, x] }).hits.length;
  expect([130, 129.999, -130, -129.999].map(hitsFrom)).toEqual([0, 1, 0, 1]);
});

test('a high attack passes over a crouch', () => {
  expect(bout(jabber, { p1: '5P', p2: '2*30' }).hits).toEqual([]);
});

test('hurtboxes follow the ticks of the move', () => {
  const poker = withJab({ startup: 20, reach: 10, hurtboxes: { frames: { '6': [[0, -300, 200, 100]] } } });
  const hitsOn = (p2: string) => bout(jabber, { p1: '5 5P', p2, against: poker, x: [0, 280] }).hits.length;
  expect([hitsOn('5P'), hitsOn('5 5P')]).toEqual([0, 1]);
});

test('a tick without hurtboxes is invulnerable', () => {
  const ghost = withJab({ startup: 20, hurtboxes: { frames: { '1-7': [] } } });
  const { hits, match, states } = bout(jabber, { p1: '5P', p2: '5P', against: ghost });
  expect(hits).toMatchObject([{ tick: 8 }]);
  expect([7, 8].map((tick) => match.isInvulnerable(states[tick], 1))).toEqual([true, false]);
});

describe('a jump', () => {
  test('loses 0.6 px a tick of its speed on each tick', () => {
    // 13.5 n = 0.3 n (n - 1) on tick 46.
    const { at, phases } = bout(jabber, { p1: '8' });
    expect([1, 2, 45, 46].map((tick) => at(tick).y)).toEqual([-13.5, -26.4, -13.5, 0]);
    expect(phases()).toBe('movement 46');
  });

  test('follows gravity, pre-jump, jump speed and landing where they are given', () => {
    // 10 n = 0.5 n (n - 1) after 21 ticks in the air.
    const jumper = foitinCharacter({
      jump_velocity: -10,
      gravity: 1,
      pre_jump: 4,
      landing: 3,
      jump_speed: 5,
    });
    const { at, phases } = bout(jumper, { p1: '8 9', x: [0, 500] });
    expect([4, 5, 24, 25].map((tick) => at(tick).y)).toEqual([0, -10, -10, 0]);
    expect(phases()).toBe(`movement ${4 + 21 + 3}`);
    expect(at(30).x).toBe(21 * 5);
  });

  test('crosses over, and both fighters turn once they are on the ground', () => {
    const { at } = bout(jabber, { p1: '9' });
    expect([at(30, 0).facing, at(30, 1).facing]).toEqual([1, 1]);
    expect(at(46)).toMatchObject({ x: 117.2, facing: -1 });
  });

  test('does not take the corner from a fighter who stands in it', () => {
    const { at } = bout(jabber, { p1: '9', x: [740, 800] });
    expect([at(45, 0).x, at(46, 0).x, at(46, 1).x]).toEqual([800, 740, 800]);
  });

  test('that is hit gives the stated stun, and then the rest of the fall', () => {
    const { phases } = bout(withJab({ startup: 20, hitstun: 5 }), { p1: '5P', p2: '8' });
    expect(phases(1)).toMatch(/^movement 20, hitstun 5, movement \d+$/);
  });
});

test('a move keeps the facing that it began with', () => {
  const { at } = bout(foitinCharacter({}, { jab: { total: 60 } }), { p1: '5P', p2: '9' });
  expect([at(60).facing, at(61).facing]).toEqual([1, -1]);
});

describe('pushback of 7', () => {
  const pusher = withJab({ pushback: 7 });

  test('slides the defender 28 px, from the tick after the hit', () => {
    const { at } = bout(pusher, { p1: '5P', x: [-100, 0] });
    expect([5, 6, 7, 12, 30].map((tick) => at(tick, 1).x)).toEqual([0, 7, 13, 28, 28]);
    expect(at(30, 0).x).toBe(-100);
  });

  test('is the same on block', () => {
    expect(bout(pusher, { p1: '5P', p2: '1*30', x: [-100, 0] }).at(30, 1).x).toBe(28);
  });

  test('gives the attacker what the wall stops', () => {
    const { at } = bout(pusher, { p1: '5P', x: [700, 790] });
    expect([at(30, 0).x, at(30, 1).x]).toEqual([700 - 18, 800]);
  });
});

import { expect, test } from 'vitest';
import { attack, foitinCharacter } from '../support/foitin';
import { bout } from './bout';

/** The shot appears 50 px ahead on tick 10 of 40, reaches 20 px further and flies at 10 px a tick. */
const shooter = (projectile = {}, shot = {}, fireball = {}) =>
  foitinCharacter(
    { normals: { P: 'fireball', K: 'kick' } },
    {
      fireball: {
        total: 40,
        projectile: {
          tick: 10,
          move: 'shot',
          offset: [50, 0],
          velocity: [10, 0],
          lifetime: 150,
          ...projectile,
        },
        ...fireball,
      },
      shot: attack({ startup: 1, active: 4, recovery: 0, reach: 20, loop: true, ...shot }),
      kick: attack({ startup: 40, invuln: { '1-39': ['projectile'] } }),
    },
  );

test.each([
  [95, 10],
  [295, 30],
  [595, 60],
])('a projectile reaches a fighter %i px away on tick %i', (distance, tick) => {
  const { hits, advantage, freeOn, phases } = bout(shooter(), { p1: '5P', p2: '1*99', x: [0, distance] });
  expect(hits).toMatchObject([{ tick, move: 'fireball', result: 'block', projectile: true }]);
  expect(phases()).toBe('startup 9, active 1, recovery 30');
  expect(freeOn(1, tick)).toBe(tick + 11);
  // An owner who has already recovered is ahead by the whole stun.
  expect(advantage()).toBe(10 - Math.max(40 - tick, 0));
});

test('a projectile is gone after its lifetime', () => {
  const { match, states, objectsAt } = bout(shooter({ lifetime: 5 }), { p1: '5P', x: [0, 500] });
  expect([9, 10, 14, 15].map((tick) => match.hasProjectile(states[tick], 0))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(objectsAt(14)).toMatchObject([{ owner: 0, x: 90, boxes: [{ kind: 'hit', x: 90, w: 20 }] }]);
});

test('a fighter has one out at a time', () => {
  const { moves } = bout(shooter(), { p1: '5P 5*48 5P 5*20 5P', x: [0, 595] });
  expect(moves()).toEqual(['fireball@1', 'fireball@71']);
});

test('a hit before the release stops it, and one after does not', () => {
  const attackers = (p2: string) =>
    bout(shooter({ velocity: [1, 0] }), {
      against: foitinCharacter({}, { jab: attack() }),
      p1: '5P',
      p2,
      x: [0, 150],
    }).hits.map(({ attacker }) => attacker);
  expect([attackers('5P'), attackers('5*8 5P')]).toEqual([[1], [1, 0]]);
});

test('two projectiles cancel, hit for hit', () => {
  const duel = { p1: '5P', p2: '5P', x: [-300, 300] as [number, number] };
  expect(bout(shooter(), duel).hits).toEqual([]);
  expect(bout(shooter({ hits: 2 }), { ...duel, against: shooter() }).hits).toMatchObject([{ attacker: 0 }]);
});

test('a projectile of several hits spaces them out, and knocks down with the last', () => {
  const { hits } = bout(shooter({ hits: 3, interval: 2 }, { knockdown: true }), { p1: '5P', x: [0, 295] });
  expect(hits).toMatchObject([
    { tick: 30, combo: 1, knockdown: false },
    { tick: 32, combo: 2, knockdown: false },
    { tick: 34, combo: 3, knockdown: true },
  ]);
});

test('a projectile passes through a move that is invulnerable to it', () => {
  expect(bout(shooter(), { p1: '5P', p2: '5*5 5K', x: [0, 295] }).hits).toEqual([]);
});

test('a cornered defender does not push its owner back', () => {
  expect(bout(shooter({}, { pushback: 9 }), { p1: '5P', x: [400, 800] }).at(100).x).toBe(400);
});

test('its contact opens the cancel window of the move that threw it', () => {
  const canceller = shooter({}, {}, { cancels: ['kick'] });
  expect(bout(canceller, { p1: '5P 5*9 5K', x: [0, 95] }).moves()).toEqual(['fireball@1', 'kick@11']);
  expect(bout(canceller, { p1: '5P 5*9 5K', x: [0, 295] }).moves()).toEqual(['fireball@1']);
});

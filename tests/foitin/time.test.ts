import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attack, foitinCharacter, JAB } from '../support/foitin';
import { hasReference, reference } from '../support/reference';
import { bout } from './bout';

const jabber = foitinCharacter();
const withKick = (kick: object, jab: object = JAB) =>
  foitinCharacter({ normals: { P: 'jab', K: 'kick' } }, { jab, kick });

describe('the jab', () => {
  test('has startup 6, active 3 and recovery 14, and stuns for the next 14 ticks', () => {
    const { hits, phases } = bout(jabber, { p1: '5P' });
    expect(hits).toMatchObject([{ tick: 6, move: 'jab', result: 'hit', damage: 30, combo: 1 }]);
    expect(phases(0)).toBe('startup 5, active 3, recovery 14');
    expect(phases(1)).toBe('free 6, hitstun 14');
  });

  test('is -2 on hit and -8 on block', () => {
    expect(bout(jabber, { p1: '5P' }).advantage()).toBe(-2);
    expect(bout(jabber, { p1: '5P', p2: '4*6' }).advantage()).toBe(-8);
  });

  test('is 0 and -6 when it lands on tick 8', () => {
    // The fist reaches 9 + 108 px and the body is 30 wide, so 147 is the edge; the eighth tick's step crosses it.
    const hit = bout(jabber, { p1: '5P', p2: '5*7 6', x: [0, 148] });
    expect([hit.hits[0].tick, hit.advantage()]).toEqual([8, 0]);
    const late = foitinCharacter({}, { jab: { ...JAB, hitboxes: { '8': JAB.hitboxes['6-8'] } } });
    const block = bout(late, { p1: '5P', p2: '4*8' });
    expect([block.hits[0].tick, block.advantage()]).toEqual([8, -6]);
  });

  test('counts its ticks from the press, and leaves the fighter free on tick 23', () => {
    const { at } = bout(jabber, { p1: '5P 5*21 8' });
    expect([1, 22, 23].map((tick) => `${at(tick).move} ${at(tick).frame}`)).toEqual([
      'jab 1',
      'jab 22',
      'jump 1',
    ]);
    expect(bout(jabber, { p1: '5P 5*21 5P' }).moves()).toEqual(['jab@1', 'jab@23']);
  });

  test.each([
    [8, 'hit'],
    [9, 'block'],
  ])('blocked, meets a reply with startup %i in a %s', (startup, result) => {
    // Blockstun ends on tick 14.
    const { hits } = bout(withKick(attack({ startup })), { p1: '5P 4*40', p2: '4*14 5K' });
    expect(hits[1]).toMatchObject({ attacker: 1, result, tick: 14 + startup });
  });

  test.each([
    [13, [1]],
    [14, [0, 1]],
    [15, [0]],
  ])('twice leaves a gap of 14: a reply with startup %i', (startup, attackers) => {
    const { hits } = bout(withKick(attack({ startup })), { p1: '5P 5*21 5P', p2: '5*5 4*9 5K' });
    expect(hits.slice(1).map(({ attacker }) => attacker)).toEqual(attackers);
  });
});

test('a link has a window of advantage - startup + 1', () => {
  // 20 - (17 - 5) is +8, and the kick's startup is 6.
  const linker = withKick(attack({ startup: 6 }), attack());
  const combos = [0, 1, 2, 3].map((late) => bout(linker, { p1: `5P 5*${16 + late} 5K` }).hits[1].combo);
  expect(combos).toEqual([2, 2, 2, 1]);
});

test('root motion starts on tick 1 and stops where its list does', () => {
  const stepper = foitinCharacter({}, { jab: { total: 10, root_motion: [2, 0, 1.5] } });
  const { at } = bout(stepper, { p1: '5P', p2: '5P', x: [0, 500] });
  expect([1, 2, 3, 10].map((tick) => at(tick).x)).toEqual([2, 2, 3.5, 3.5]);
  expect(at(10, 1).x).toBe(496.5);
});

test('only an active tick with a hitbox can hit', () => {
  const box = JAB.hitboxes['6-8'];
  const odd = foitinCharacter({}, { jab: { ...JAB, startup: 1, hitboxes: { '2-3': box, '7-12': box } } });
  const { hits, phases } = bout(odd, { p1: '5P' });
  expect(hits.map(({ tick }) => tick)).toEqual([7]);
  expect(phases()).toBe('startup 6, active 2, recovery 14');
});

test('a move hits once, however long it is active', () => {
  const lasting = foitinCharacter({}, { jab: attack({ active: 40, hitstun: 2 }) });
  expect(bout(lasting, { p1: '5P' }).hits).toHaveLength(1);
});

test('two hits on one tick trade', () => {
  const { at, phases } = bout(jabber, { p1: '5P', p2: '5P' });
  expect([at(6, 0).health.value, at(6, 1).health.value]).toEqual([970, 970]);
  expect([phases(0), phases(1)]).toEqual(new Array(2).fill('startup 5, active 1, hitstun 14'));
});

test('a knockdown lasts for its two clips, invulnerable throughout', () => {
  const sweeper = withKick(attack({ startup: 1, active: 80 }), attack({ knockdown: true }));
  const { hits, at, match, states } = bout(sweeper, { p1: '5P 5*16 5K' });
  expect(hits).toMatchObject([
    { tick: 5, knockdown: true },
    { tick: 5 + 30 + 20 + 1, combo: 1 },
  ]);
  expect([6, 35, 36, 55].map((tick) => at(tick, 1).move)).toEqual([
    'knockdown',
    'knockdown',
    'getup',
    'getup',
  ]);
  expect([5, 6, 55, 56].map((tick) => match.isInvulnerable(states[tick], 1))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

describe.skipIf(!hasReference)('a published frame table', () => {
  test('is reproduced in all 294 rows', () => {
    const { rows } = JSON.parse(readFileSync(reference('published-frames.json'), 'utf8'));
    expect(rows).toHaveLength(294);
    for (const { character, move, startup, active, recovery, hitstun, blockstun, onHit, onBlock } of rows) {
      // The table's stun includes the tick of contact.
      const jab = attack({ startup, active, recovery, hitstun: hitstun - 1, blockstun: blockstun - 1 });
      const fighter = foitinCharacter({}, { jab });
      const hit = bout(fighter, { p1: '5P', ticks: 100 });
      const block = bout(fighter, { p1: '5P', p2: '1*100', ticks: 100 });
      expect([hit.phases(), hit.advantage(), block.advantage()], `${character} ${move}`).toEqual([
        `startup ${startup - 1}, active ${active}, recovery ${recovery}`,
        onHit,
        onBlock,
      ]);
    }
  });
});

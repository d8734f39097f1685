import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOWN, faced, UP } from '$lib/game/input';
import { PLAYERS } from '$lib/game/player';
import { ordersFor } from '$lib/lab/dummy/orders';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { isHitstop } from '$lib/lab/play';
import { playScript } from '$lib/lab/script';
import { providing } from '$lib/lab/places';
import { fromRuns, toRuns } from '$lib/lab/take';
import { attack, characters, foitinCharacter } from '../support/foitin';
import { always, play, roomOf, type Script } from '../support/play';

const figures = (timeline) => timeline.hits.map((hit) => timeline.advantageOf(hit)?.ticks ?? null);

/** Both hold up after the contact. How many ticks sooner does player 1 leave the ground, or begin to? */
function jumpDifference(timeline, hit) {
  const { match } = timeline;
  const state = timeline.stateAt(hit.tick);
  match.forgetInputs(state);
  const jumped = [0, 0];
  const wasGrounded = [false, false];
  for (let clock = 0, tick = 0; !(jumped[0] && jumped[1]) && tick < 1000; tick++) {
    const before = match.view(state).fighters;
    // What a fighter shows when it does not jump tells a jump's first tick from a landing's.
    const crouching = match.copy(state);
    match.step(crouching, DOWN, DOWN);
    match.step(state, UP, UP);
    if (!isHitstop(match, state)) clock++;
    for (const player of PLAYERS) {
      wasGrounded[player] = before[player].y === 0;
      const jumps = match.phase(state, player) === 'movement' && match.phase(crouching, player) === 'free';
      if (jumps && wasGrounded[player]) jumped[player] ||= clock;
    }
  }
  return jumped[1] - jumped[0];
}

describe('advantage', () => {
  const jabber = foitinCharacter();

  it('is -2 on hit and -8 on block for a 22-tick jab that lands on tick 6', () => {
    expect(figures(play(roomOf(jabber), [[1, 'P']]))).toEqual([14 - (22 - 6)]);
    expect(figures(play(roomOf(jabber), [[1, 'P']], { dummy: { guard: 'all' } }))).toEqual([8 - (22 - 6)]);
  });

  it('gains a tick for each active tick that goes by first', () => {
    // The jab reaches 108 + 9 px and a body is 30 deep. Walking 3.2 px a tick, 170 - 3.2t < 147 first holds on tick 8.
    const timeline = play(roomOf(jabber, jabber, { apart: 170 }), [[1, 'P']], { second: [[8, 'left']] });
    expect(timeline.hits[0].tick).toBe(8);
    expect(figures(timeline)).toEqual([0]);
  });

  it('equals the difference between the two first jump ticks', () => {
    fc.assert(
      fc.property(
        characters,
        characters,
        fc.boolean(),
        fc.integer({ min: 0, max: 300 }),
        (a, b, guards, extra) => {
          for (const action of a.actions) {
            const room = providing(
              roomOf(a, b, { apart: a.ruleset.touching(a, b) + extra }, { survive: true }),
              action.needs,
            );
            const inputs = toRuns(action.inputs.map((input) => faced(input, 1)));
            const script = { setup: room, tracks: [fromRuns(inputs, 200), fromRuns([], 200)] };
            const timeline = playScript(script, [
              null,
              guards ? ordersFor(b, { ...IDLE_DUMMY, guard: 'all' }) : null,
            ]);
            const hit = timeline.hits.at(-1);
            if (hit)
              expect(timeline.advantageOf(hit).ticks, action.notation).toBe(jumpDifference(timeline, hit));
          }
        },
      ),
      { numRuns: 60 },
    );
  });

  it('does not depend on what either side does next', () => {
    const fighter = foitinCharacter(
      { command_moves: [{ motion: [2, 3, 6], button: 'P', move: 'palm' }] },
      {
        jab: attack({ startup: 6, recovery: 14, blockstun: 8, hitstop: 5, cancels: ['palm'] }),
        palm: attack({ startup: 40 }),
      },
    );
    const followUps: Script[] = [
      [],
      [[40, 'left']],
      [[40, 'up']],
      [
        [1, 'down'],
        [1, 'down right'],
        [1, 'right P'],
      ],
    ];
    for (const next of followUps) {
      for (const reversals of [IDLE_DUMMY.reversals, always({ notation: '5P' })]) {
        // The cancel is already in the buffer when the jab lands.
        const timeline = play(roomOf(fighter), [[1, 'P'], [2, ''], ...next], {
          dummy: { guard: 'all', reversals },
        });
        expect(figures(timeline)[0]).toBe(8 - (2 + 14));
      }
    }
  });

  it('is the same on hit and on block for equal stuns, from either player slot', () => {
    const even = foitinCharacter(
      {},
      { jab: attack({ active: 3, recovery: 10, hitstun: 15, blockstun: 15 }) },
    );
    const room = roomOf(even);
    const takes = [
      play(room, [[1, 'P']]),
      play(room, [[1, 'P']], { second: [[9, 'right']] }),
      play(room, [], { second: [[1, 'P']] }),
      play(room, [[9, 'left']], { second: [[1, 'P']] }),
    ];
    expect(takes.map(({ hits }) => hits[0].result)).toEqual(['hit', 'block', 'hit', 'block']);
    expect(takes.flatMap(figures)).toEqual([3, 3, 3, 3]);
  });

  it('measures a fireball near, and far after its owner has recovered', () => {
    const caster = foitinCharacter(
      { normals: { P: 'cast' } },
      {
        cast: { total: 30, projectile: { tick: 10, move: 'shot', velocity: [10, 0], lifetime: 120 } },
        shot: attack({ startup: 1, recovery: 0, reach: 50, loop: true, blockstun: 12, hitstop: 6 }),
      },
    );
    const blockedAt = (apart) =>
      play(roomOf(caster, caster, { apart }), [[1, 'P']], { dummy: { guard: 'all' } });
    const near = blockedAt(60);
    expect(figures(near)).toEqual([12 - (30 - near.hits[0].tick)]);
    const far = blockedAt(600);
    expect(far.hits[0].tick).toBeGreaterThan(30);
    expect(figures(far)).toEqual([12]);
  });

  it('has no figure for a knockout', () => {
    const frail = foitinCharacter({ health: 30 });
    expect(figures(play(roomOf(frail), [[1, 'P']]))).toEqual([null]);
  });
});

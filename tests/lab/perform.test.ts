import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { Timeline } from '$lib/lab/timeline';
import { attack, foitinCharacter, plainCharacters } from '../support/foitin';
import { roomOf } from '../support/play';

const fighter = foitinCharacter(
  {
    normals: {
      P: 'poke',
      '6P': 'straight',
      K: 'kick',
      '2K': 'sweep',
      '2P': 'shove',
      '3P': 'twice',
      'j.K': 'air',
    },
    command_moves: [
      { motion: [2, 3, 6], button: 'P', move: 'palm' },
      { motion: [4, 6], charge: 40, window: 5, button: 'K', move: 'flash' },
    ],
  },
  {
    // +4 on hit, or +7 as a counter hit.
    poke: attack({
      startup: 4,
      recovery: 8,
      hitstun: 14,
      reach: 80,
      counter_hit: { hitstun: 3 },
      cancels: ['flash'],
    }),
    // +8 on hit.
    kick: attack({ startup: 9, recovery: 10, hitstun: 20, hitstop: 8 }),
    straight: attack({ startup: 6, recovery: 20, hitstun: 22, hitstop: 10, cancels: ['palm', 'flash'] }),
    // Slides the opponent 11 + 10 + ... + 1 = 66 px.
    shove: attack({ hitstun: 30, pushback: 11 }),
    sweep: attack({ knockdown: true }),
    twice: { ...attack({ active: 8, cancels: ['palm'] }), hits: [{ active: [5, 6] }, { active: [11, 12] }] },
    air: attack({ hitstun: 18, hitboxes: { '5-7': [[0, -100, 120, 100]] } }),
    palm: attack({ startup: 12, damage: 100 }),
    flash: attack({ startup: 8 }),
  },
);

const perform = (text: string, setup = roomOf(fighter)) =>
  performCombo(setup, parseNotation(text, setup.characters[0]));
const windows = ({ timings }) => timings.slice(1).map(({ window }) => window);

describe('a typed combo', () => {
  it('is timed, with a window for each joint that leaves out buffer and hitstop', () => {
    const combo = perform('5K, 6P > 236P');
    expect(combo).toMatchObject({ failure: null, hits: 3, damage: 200 });
    // The link has 8 - 6 + 1 ticks. The cancel has the 2 active ticks after the hit, and 4 more.
    expect(windows(combo)).toEqual([3, 6]);
    // 5K is free on tick 9 + 2 + 10 + 1, after 8 of hitstop; the buffer adds 3 early ticks.
    expect(combo.timings[1].presses).toEqual({ from: 30 - 3, to: 32 });
  });

  it.each([
    ['CH 5P, 6P', 2],
    ['5P > [4]6K', 2],
    ['5P, 5P > [4]6K', 3],
    ['3P > 236P', 3],
    ['3P(1) > 236P', 2],
    ['j.K, 5K', 2],
    ['8j.K, 5K', 2],
    ['AA 5K', 1],
    ['j.K > 6P > 236P', 3],
  ])('%s lands %i hits', (text, hits) => {
    expect(perform(text)).toMatchObject({ failure: null, hits });
  });

  it('walks to make up the range that a link lacks', () => {
    expect(perform('2P, walk 5P')).toMatchObject({ failure: null, hits: 2 });
  });

  it('times an endless link 200 times over', () => {
    const loop = perform('5P x200', roomOf(fighter, fighter, { spot: 'right' }, { survive: true }));
    expect(loop).toMatchObject({ failure: null, hits: 200 });
    expect(loop.timings.slice(1).every(({ window, isExact }) => window === 1 && isExact)).toBe(true);
  });

  it('finds the fault at the end of a long combo with many timings', () => {
    const { failure } = perform('5K, 5P x60, 5K', roomOf(fighter, fighter, {}, { survive: true }));
    expect(failure).toEqual({ index: 61, reason: 'needs +9, has +4' });
  });

  it('plays the same from the other side', () => {
    expect(perform('5K, 6P > 236P', roomOf(fighter, fighter, { swapped: true })).hits).toBe(3);
  });

  it('delays a step to the middle of its window', () => {
    expect(perform('5K, dl.6P').timings[1].tick).toBe(perform('5K, 6P').timings[1].tick + 1);
  });

  it.each([
    ['5P, 6P', 1, 'needs +6, has +4'],
    ['5K, 6P, 5P', 2, 'needs +4, has 0'],
    ['5K > 236P', 1, 'not cancellable'],
    // 60 + 66 px apart, with 80 of reach and 30 of body.
    ['2P, 5P', 1, '16 px short'],
    ['2K, 5P', 1, 'knocked down'],
    ['5K, CH 5P', 1, 'cannot be a counter hit'],
    ['5K jc j.K', 1, 'not jump cancellable'],
    ['(5P)', 0, 'hits instead of whiffing'],
    ['3P(3) > 236P', 0, 'only 2 of its hits'],
    // 6P hits on its tick 6. With 10 of hitstop and 6 to cancel in, its ticks 2 to 21 can charge.
    ['6P > [4]6K', 1, 'needs 40 ticks of charge, has 20'],
    ['5K, (5P)', 1, 'hits instead of whiffing'],
  ])('%s fails at step %i: %s', (text, index, reason) => {
    const { failure, timings } = perform(text);
    expect(failure.index).toBe(index);
    expect(failure.reason).toContain(reason);
    expect(timings).toEqual([]);
  });

  it('lands on every tick of a reported window and on neither tick beside it, with a 1-tick buffer', () => {
    let checked = 0;
    const normal = fc.constantFrom('5P', '6P', '5K', '2K');
    fc.assert(
      fc.property(
        plainCharacters,
        normal,
        fc.constantFrom(',', '>'),
        normal,
        (character, first, joint, second) => {
          const setup = roomOf(character, character, {}, { buffer: 1 });
          const steps = parseNotation(`${first} ${joint} ${second}`, character);
          const { timings } = performCombo(setup, steps);
          if (timings.length === 0) return;
          const { presses, window } = timings[1];
          expect(presses.to - presses.from + 1).toBe(window);

          for (let tick = Math.max(2, presses.from - 1); tick <= presses.to + 1; tick++) {
            const track = new Uint16Array(150);
            track[0] = steps[0].action.inputs[0];
            track[tick - 1] = steps[1].action.inputs[0];
            const timeline = new Timeline({ setup, tracks: [track, new Uint16Array(150)] });
            // A cancel's window may run straight into the link's, which is another combo.
            const begins = timeline.moves[0][1]?.tick ?? tick;
            const isLink = timeline.match.canAct(timeline.stateAt(begins - 1), 0);
            const lands = timeline.hits[1]?.combo === 2 && isLink === (joint === ',');
            expect(lands, `tick ${tick}`).toBe(tick >= presses.from && tick <= presses.to);
          }
          checked++;
        },
      ),
      { numRuns: 200 },
    );
    expect(checked).toBeGreaterThan(20);
  });
});

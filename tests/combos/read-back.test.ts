import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { combosIn } from '$lib/lab/combo/read-back';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { Timeline } from '$lib/lab/timeline';
import { finish } from '$lib/lab/combo/work';
import { findingTrial } from '$lib/lab/trial/from-take';
import { play, roomOf } from '../support/play';
import { cast } from './cast';

const perform = (id, notation, place = {}) =>
  performCombo(roomOf(cast[id], cast[id], place), parseNotation(notation, cast[id]));

describe('a take read back', () => {
  it.each([
    ['alpha', '5K, 6P > 236P'],
    ['alpha', 'CH 4P, 2P > 236P'],
    ['alpha', '8j.P, 5K, 6P > 236236K'],
    ['alpha', 'j.K, 2P'],
    ['alpha', '5K, walk 2P'],
    ['alpha', 'AA 3P > 623P'],
    ['bravo', 'j.K, 6P, 5K > [4]6P, [2]8K'],
    ['charlie', '3P > jc j.K'],
    ['charlie', '3P > jc 214K, 623P'],
    ['ember', '8j.A, >>JA'],
    ['rime', 'DvJ, >>D, D>A'],
  ])("gives %s's %s again", (id, notation) => {
    const { take, hits, damage } = perform(id, notation);
    expect(combosIn(new Timeline(take), 5)).toMatchObject([{ attacker: 0, notation, hits, damage }]);
  });

  it('tells apart combos, blocked hits and players', () => {
    const { alpha, bravo } = cast;
    const timeline = play(
      roomOf(alpha, bravo),
      [
        [1, 'down P'],
        [60, ''],
        [1, 'K'],
      ],
      {
        ticks: 300,
        second: [
          [55, ''],
          [25, 'right'],
          [40, ''],
          [60, 'left'],
          [1, 'P'],
        ],
      },
    );
    expect(combosIn(timeline, 5).map(({ attacker, notation }) => [attacker, notation])).toEqual([
      [0, '2P'],
      [1, '5P'],
    ]);
    expect(finish(findingTrial(timeline)).setup.characters).toEqual([bravo, alpha]);
    expect(finish(findingTrial(timeline, 1, 50)).trial.notation).toBe('2P');
    expect(finish(findingTrial(timeline, 30, 50))).toBeNull();
  });

  it.each(Object.keys(cast))('is always something that %s can be asked to do', (id) => {
    const character = cast[id];
    const entries = fc.array(fc.tuple(fc.constantFrom(...character.actions), fc.nat(25)), {
      minLength: 8,
      maxLength: 16,
    });
    let read = 0;
    fc.assert(
      fc.property(entries, (moves) => {
        const inputs = moves.flatMap(([action, wait]) => [...action.inputs, ...Array(wait).fill(0)]);
        const setup = roomOf(character, character, { spot: 'right' });
        const timeline = new Timeline({
          setup,
          tracks: [Uint16Array.from(inputs), new Uint16Array(inputs.length)],
        });
        for (const { notation } of combosIn(timeline, 50)) {
          expect(parseNotation(notation, character).length).toBeGreaterThan(0);
          read++;
        }
      }),
      { numRuns: 20 },
    );
    expect(read).toBeGreaterThan(10);
  });
});

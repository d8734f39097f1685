import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { Timeline } from '$lib/lab/timeline';
import { attack, foitinCharacter } from '../support/foitin';
import { roomOf } from '../support/play';
import { cast } from './cast';

const TICKS = 300;

/** Whether two moves combo with the second's motion ending on a tick, by plain playback of their inputs. */
function lands(setup, steps, firstPress, press) {
  const track = new Uint16Array(TICKS);
  const [first, second] = steps.map(({ action }) => action.inputs);
  track.set(first, firstPress - first.length);
  track.set(second, press - second.length);
  const { hits, moves } = new Timeline({ setup, tracks: [track, new Uint16Array(TICKS)] });
  const isAsTyped = moves[0][1]?.action === steps[1].action;
  return (
    isAsTyped && hits.some(({ tick, combo }) => tick >= moves[0][1].tick && combo > 1) && moves[0][1].tick
  );
}

/** Presses on every tick of the second move's window and beside it. False if the combo has no window to check. */
function checkWindow(character, notation, place = {}) {
  const steps = parseNotation(notation, character);
  const { timings, take } = performCombo(roomOf(character, character, place, { buffer: 1 }), steps);
  if (timings.length === 0) return false;
  const [{ tick: firstPress }, { presses, window }] = timings;
  // A motion that reaches back over the first press cannot be laid down this simply.
  const earliest = firstPress + steps[1].action.inputs.length + 1;
  const begins = new Set();
  for (let press = Math.max(presses.from - 1, earliest); press <= presses.to + 1; press++) {
    const begun = lands(take.setup, steps, firstPress, press);
    expect(Boolean(begun), `${notation}, tick ${press}`).toBe(press >= presses.from && press <= presses.to);
    if (begun) begins.add(begun);
  }
  if (presses.from >= earliest) expect(begins.size).toBe(window);
  return true;
}

const numbers = fc.record({
  startup: fc.integer({ min: 3, max: 12 }),
  active: fc.integer({ min: 1, max: 4 }),
  // Longer than the time to cancel in, so that a cancel's window never runs into the link's.
  recovery: fc.integer({ min: 6, max: 14 }),
  hitstun: fc.integer({ min: 8, max: 34 }),
  hitstop: fc.integer({ min: 0, max: 12 }),
  pushback: fc.integer({ min: 0, max: 8 }),
});

it('lands on every tick of a window and on neither tick beside it, with specials and hitstop', () => {
  let checked = 0;
  const combos = fc.constantFrom(
    '5P > 236P',
    '5P, 236P',
    '236P, 5P',
    '5P > 623K',
    '236P > 623K',
    '623K, 236P',
  );
  fc.assert(
    fc.property(numbers, numbers, numbers, combos, (poke, palm, rise, notation) => {
      const command_moves = [
        { motion: [2, 3, 6], button: 'P', move: 'palm' },
        { motion: [6, 2, 3], button: 'K', move: 'rise' },
      ];
      const character = foitinCharacter(
        { normals: { P: 'poke' }, command_moves },
        {
          poke: attack({ ...poke, cancels: ['palm', 'rise'] }),
          palm: attack({ ...palm, cancels: ['rise'] }),
          rise: attack(rise),
        },
      );
      if (checkWindow(character, notation)) checked++;
    }),
    { numRuns: 150 },
  );
  expect(checked).toBeGreaterThan(50);
});

it.each([
  ['alpha', '5K, 6P', {}],
  ['alpha', '6P > 236P', {}],
  ['alpha', '2K > 236236K', {}],
  ['alpha', '236P, 623P', { spot: 'right' }],
  ['bravo', '5K > 236236P', {}],
  ['charlie', '3P, 5P', {}],
  ['charlie', '214K, 623P', {}],
])("has the right window for %s's %s", (id, notation, place) => {
  expect(checkWindow(cast[id], notation, place)).toBe(true);
});

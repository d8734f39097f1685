import fc from 'fast-check';
import { expect, test } from 'vitest';
import { originAt, RANKINGS, type Origin } from '$lib/analysis/search';
import type { Character } from '$lib/game/character';
import { buttonBit, NEUTRAL, RIGHT } from '$lib/game/input';
import { matchOf } from '$lib/lab/play';
import { fromRuns } from '$lib/lab/take';
import { attack, characters, extendedCharacters, foitinCharacter, inputsFor } from '../support/foitin';
import { roomOf } from '../support/play';
import { expectAsClaimed } from './claims';
import { bestDamage, searchFrom, solve, unpruned } from './search';

/** Shrinking a failure would take thousands of searches. */
const runs = (numRuns: number) => ({ numRuns, endOnFailure: true });

const int = (min: number, max: number) => fc.integer({ min, max });

/** Two quick moves, never so far ahead that there is time for more than 8 ticks of walking. */
const smallCharacters = fc
  .array(
    fc.record({
      startup: int(2, 6),
      active: int(1, 3),
      recovery: int(1, 6),
      advantage: int(-2, 8),
      reach: int(40, 75),
      damage: int(1, 99),
      pushback: int(0, 7),
      hitstop: int(0, 2),
      knockdown: int(0, 6).map((roll) => roll === 6),
      cancels: fc.subarray(['jab', 'kick']),
    }),
    { minLength: 2, maxLength: 2 },
  )
  .map((figures) => {
    const [jab, kick] = figures.map(({ advantage, ...move }) =>
      attack({ ...move, hitstun: Math.max(1, move.active - 1 + move.recovery + advantage) }),
    );
    return foitinCharacter({ walk_speed: 3, normals: { P: 'jab', K: 'kick' } }, { jab, kick });
  });

/** The most damage in so many hits, from every sequence of raw inputs. It knows nothing of moves or windows. */
function bruteForce(character: Character, corner: boolean, maxHits: number): number {
  const { setup } = originAt([character, character], { corner }).take;
  // With no buffer, all that a state remembers of past inputs is the last.
  const match = matchOf({ ...setup, settings: { ...setup.settings, buffer: 1 } });
  const presses = [buttonBit(0), buttonBit(1)];
  const known = new Map<string, number>();

  function best(before: unknown, input: number, hits: number): number {
    const state = match.copy(before);
    match.step(state, input, NEUTRAL);
    const [contact] = match.contacts(state);
    if (contact && hits + 1 === maxHits) return contact.damage;
    const total = hits + (contact ? 1 : 0);
    const isOver = total > 0 ? match.canAct(state, 1) || contact?.knockdown : match.canAct(state, 0);
    if (isOver) return contact?.damage ?? 0;

    const key = `${match.key(state)} ${input} ${total}`;
    if (!known.has(key))
      known.set(key, Math.max(...[NEUTRAL, RIGHT, ...presses].map((next) => best(state, next, total))));
    return (contact?.damage ?? 0) + known.get(key)!;
  }
  return Math.max(...presses.map((press) => best(match.start(), press, 0)));
}

test('the best damage is that of a brute-force search over raw inputs', () => {
  fc.assert(
    fc.property(smallCharacters, fc.boolean(), int(2, 4), (character, corner, maxHits) => {
      const { complete, combos } = solve(character, { corner, maxHits });
      expect(complete).toBe(true);
      expect(combos[0].damage).toBe(bruteForce(character, corner, maxHits));
    }),
    runs(60),
  );
});

test('nothing that is merged or ruled out could have done more damage', () => {
  const questions = fc.record({
    corner: fc.boolean(),
    meter: fc.constantFrom(0, 100),
    maxHits: int(2, 3),
    starter: fc.nat(),
  });
  fc.assert(
    fc.property(extendedCharacters, questions, (character, { starter, ...question }) => {
      const attacks = character.actions.filter(({ move }) => ['launcher', 'a', 'uppercut'].includes(move));
      const options = { ...question, starter: [attacks[starter % attacks.length]], count: 1 };
      const all = solve(unpruned(character), options, 1200);
      fc.pre(all.complete);
      expect(bestDamage(solve(character, options))).toBe(bestDamage(all));
    }),
    runs(15),
  );
});

test('every combo plays back as claimed', () => {
  const options = fc.record({
    rank: fc.constantFrom(...RANKINGS),
    corner: fc.boolean(),
    counter: fc.boolean(),
    meter: fc.constantFrom(0, 100),
    distance: fc.constantFrom(0, 0, 150),
    minWindow: fc.constantFrom(1, 1, 3),
    maxHits: fc.constantFrom(Infinity, 4),
  });
  fc.assert(
    fc.property(characters, options, (character, options) => {
      const origin = originAt([character, character], options);
      for (const combo of searchFrom(origin, { ...options, count: 4 }, 500).combos) {
        expectAsClaimed(combo, origin);
        expect(Math.min(...combo.windows)).toBeGreaterThanOrEqual(options.minWindow);
        expect(combo.hits).toBeLessThanOrEqual(options.maxHits);
      }
    }),
    runs(30),
  );
});

test('so does every combo from a tick of random play, for either player', () => {
  const origins = characters.chain((character) =>
    fc
      .tuple(inputsFor(character, 90), inputsFor(character, 90), int(0, 90), fc.constantFrom<0 | 1>(0, 1))
      .map(([first, second, tick, player]): Origin => {
        const tracks = [first, second].map((inputs) => fromRuns(inputs.map((input) => [1, input])));
        return { take: { setup: roomOf(character), tracks: [tracks[0], tracks[1]] }, tick, player };
      }),
  );
  fc.assert(
    fc.property(origins, (origin) => {
      for (const combo of searchFrom(origin, { count: 4 }, 800).combos) expectAsClaimed(combo, origin);
    }),
    runs(40),
  );
});

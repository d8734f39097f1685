import { describe, expect, test } from 'vitest';
import { originAt, type Position } from '$lib/analysis/search';
import type { Character } from '$lib/game/character';
import { lf2 } from '$lib/lf2';
import { compileCharacter } from '$lib/library/rulesets';
import { openBundled } from '../../src/cli/disk';
import { referenceCollection } from '../support/lf2';
import { hasReference } from '../support/reference';
import { expectAsClaimed } from './claims';
import { searchFrom } from './search';

const roster = await Promise.all((await openBundled('characters').all()).map(compileCharacter));
const named = (characters: Character[]) =>
  characters.map((character) => [character.data.id, character] as const);

function searchAt(character: Character, position: Position, pieces?: number) {
  const origin = originAt([character, character], position);
  const findings = searchFrom(origin, { count: 1 }, pieces);
  for (const combo of findings.combos) expectAsClaimed(combo, origin);
  return findings;
}

describe.each(named(roster))('%s has no infinite', (_, character) => {
  const isFoitin = character.ruleset !== lf2;
  const everything = isFoitin ? { counter: true, meter: 300 } : {};

  test.each([true, false])('in the corner: %s', (corner) => {
    const { complete, combos } = searchAt(character, { corner, ...everything });
    expect(combos.length).toBeGreaterThan(1);
    expect(combos.flatMap(({ loop }) => loop ?? [])).toEqual([]);
    expect(complete).toBe(true);
  });
});

describe.skipIf(!hasReference)('the original LF2 characters', () => {
  test('each has combos that play back as claimed', async () => {
    const { characters } = await referenceCollection('original');
    expect(characters).toHaveLength(24);
    for (const { data } of characters) {
      const character = lf2.compile(data);
      const found = [0, lf2.stage.apart].flatMap((distance) => searchAt(character, { distance }, 300).combos);
      expect(Math.max(...found.map(({ damage }) => damage)), data.name).toBeGreaterThan(0);
    }
  });
});

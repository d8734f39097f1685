import { describe, expect, it } from 'vitest';
import type { Character } from '$lib/game/character';
import { lf2 } from '$lib/lf2';
import { referenceCollection } from '../support/lf2';
import { hasReference } from '../support/reference';
import { Arena, each, range, shooting, tester } from './arena';
import { brawl, stuckFighters } from './brawl';
import { ball, boulder, weapon } from './things';

const compileAll = async (name) =>
  hasReference ? (await referenceCollection(name)).characters.map(({ data }) => lf2.compile(data)) : [];

const originals = await compileAll('original');

function perform(character: Character, { inputs, needs }) {
  const a = new Arena(
    lf2.match({
      characters: [character, character],
      starts: [
        { x: 400, z: 0, facing: 1, settings: needs?.settings ?? {} },
        { x: 1400, z: 300, facing: -1, settings: {} },
      ],
      settings: {},
      objects: [],
      seed: needs?.seed ?? 0,
    }),
  );
  for (const input of inputs) a.match.step(a.world, input, 0);
  return a;
}

function expectActionsToStart(character: Character) {
  const { actions } = character;
  expect(new Set(actions.map(({ notation }) => notation)).size).toBe(actions.length);
  for (const action of actions) {
    const { match, world } = perform(character, action);
    expect(match.started(world, 0)?.notation).toBe(action.notation);
  }
}

function expectSoundPlay(characters, ticks, seed) {
  const every = 500;
  const { match, world, inputs, snapshots, contacts } = brawl(characters, ticks, seed, every);
  for (const [index, snapshot] of snapshots.entries()) {
    expect(stuckFighters(match, snapshot)).toEqual([]);
    match.view(snapshot);
    const replayed = match.copy(snapshot);
    for (let tick = snapshot.tick; tick < snapshot.tick + every; tick++)
      match.step(replayed, inputs[0][tick], inputs[1][tick]);
    expect(replayed).toEqual(snapshots[index + 1] ?? world);
  }
  return { match, world, contacts };
}

describe('a small character', () => {
  const side = { ...shooting(ball(), '', { objects: [weapon(), boulder(), weapon(122, 6)] }), settings: {} };

  it('starts every action by its inputs', () => expectActionsToStart(tester(side)));

  it('plays at random and replays from any snapshot', () => {
    expect(expectSoundPlay([tester(side), tester(side)], 20_000, 1).contacts).toBeGreaterThan(100);
  });

  it('is copied whole', () => {
    const { match, world } = brawl([tester(side), tester(side)], 1, 1, 1);
    for (const holder of [world.entities[0], world.entities[0].pad, world.conduct[0]]) {
      Object.keys(holder).forEach(
        (field, index) => (holder[field] = ['slot', 'pad'].includes(field) ? holder[field] : 1000 + index),
      );
    }
    expect(match.copy(world)).toEqual(world);
  });

  it.each([
    [0, 19],
    [100, 119],
    [120, 149],
    [180, 191],
    [200, 219],
    [220, 231],
  ])('neither throws nor sticks without frames %i to %i', (first, last) => {
    const broken = tester({ ...side, frames: { ...side.frames, ...each(range(first, last), null) } });
    expectSoundPlay([broken, tester(side)], 5000, first);
  });
});

describe.skipIf(!hasReference)('the original characters', () => {
  it('are 24', () => expect(originals).toHaveLength(24));

  const pairs = originals.slice(0, 12).map((first, index) => [first, originals[index + 12]]);

  it.each(pairs.map((pair, seed) => [pair[0].data.name, pair[1].data.name, pair, seed]))(
    '%s and %s play 100,000 random ticks and replay from any snapshot',
    (_, __, pair, seed) => {
      expect(expectSoundPlay(pair, 100_000, seed).contacts).toBeGreaterThan(500);
    },
  );

  describe.each(originals.map((character) => [character.data.name, character]))('%s', (_, character) => {
    it('starts and ends every action', () => {
      expectActionsToStart(character);
      for (const action of character.actions) {
        const { match, world } = perform(character, action);
        expect(stuckFighters(match, world), action.notation).toEqual([]);
      }
    });

    it('ends the move, or waits for a key, from whichever of its frames it starts in', () => {
      for (const frame of character.form.frames.filter(Boolean)) {
        const { match, world } = perform(character, {
          inputs: [],
          needs: { settings: { frame: frame.number } },
        });
        expect(stuckFighters(match, world).filter(({ hasTags }) => !hasTags)).toEqual([]);
      }
    });
  });
});

it.skipIf(!hasReference)('plays every character of a mod', async () => {
  const characters = await compileAll('mod');
  expect(characters.length).toBeGreaterThan(0);
  for (const [index, character] of characters.entries()) {
    expectActionsToStart(character);
    const { match, snapshots } = brawl([character, originals[index % originals.length]], 2000, index, 100);
    for (const snapshot of snapshots) expect(match.view(snapshot).fighters).toHaveLength(2);
  }
});

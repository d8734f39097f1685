import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { originAt } from '$lib/analysis/search';
import type { Character } from '$lib/game/character';
import { NEUTRAL } from '$lib/game/input';
import { matchOf } from '$lib/lab/play';
import { lf2 } from '$lib/lf2';
import { ObjectType } from '$lib/lf2/files/data';
import { lf2Data, referenceCollection } from '../support/lf2';
import { hasReference } from '../support/reference';
import { expectAsClaimed } from './claims';
import { bestDamage, searchFrom, unpruned } from './search';

const int = (min: number, max: number) => fc.integer({ min, max });
const textOf = (name: string) => readFileSync(`characters/lf2-pack/data/${name}.txt`, 'utf8');

const OBJECTS = { fire_bolt: 240, frost_shard: 241, eruption: 242, ice_spire: 212 };

/** The bundled fighters with other blows and prices, and a freeze short enough to search with nothing left out. */
const variants = fc
  .record({
    name: fc.constantFrom('rime', 'rime', 'ember'),
    freeze: int(10, 18),
    rolls: fc.array(fc.nat(99), { minLength: 40, maxLength: 40 }),
  })
  .map(({ name, freeze, rolls }) => {
    let next = 0;
    const pick = <T>(...choices: T[]) => choices[rolls[next++ % rolls.length] % choices.length];
    const varied = (text: string) =>
      text
        .replaceAll(/wait: (60|70)\b/g, `wait: ${freeze}`)
        .replaceAll(/fall: \d+/g, () => `fall: ${pick(25, 40, 41, 70, 70)}`)
        .replaceAll(/dvy: -\d+(?=.*injury)/g, () => `dvy: ${pick(-8, -14, -19)}`)
        .replaceAll(/dvx: \d+(?=.*injury)/g, () => `dvx: ${pick(1, 3, 8)}`)
        .replaceAll(/mp: \d+/g, () => `mp: ${pick(20, 50, 100)}`);
    const objects = Object.entries(OBJECTS).map(([file, id]) => {
      return { id, type: ObjectType.projectile, text: varied(textOf(file)) };
    });
    return lf2.compile(lf2Data(varied(textOf(name)), objects));
  });

test('nothing that is merged or ruled out could have done more damage', () => {
  const questions = fc.record({ corner: fc.boolean(), meter: int(20, 210), starter: fc.nat() });
  fc.assert(
    fc.property(variants, questions, (character, { starter, ...position }) => {
      const specials = character.actions.filter(({ kind }) => kind === 'special');
      const question = { ...position, starter: [specials[starter % specials.length]], maxHits: 3, count: 2 };
      const [origin, plain] = [character, unpruned(character)].map((each) =>
        originAt([each, each], question),
      );
      const all = searchFrom(plain, question, 6000);
      fc.pre(all.complete);
      const pruned = searchFrom(origin, question);
      expect(bestDamage(pruned)).toBe(bestDamage(all));
      for (const combo of pruned.combos) expectAsClaimed(combo, origin);
    }),
    { numRuns: 12, endOnFailure: true },
  );
});

test('a wait for mp is kept where the combo needs it, and only there', () => {
  const shard = { id: 241, type: ObjectType.projectile, text: textOf('frost_shard') };
  const rime = lf2.compile(lf2Data(textOf('rime'), [shard]));
  const starter = ['D>A', 'D>J'].map((name) => rime.actions.find(({ notation }) => notation === name)!);
  function ticksToSlide(meter: number) {
    const origin = originAt([rime, rime], { meter });
    const [combo] = searchFrom(origin, { starter, maxHits: 2 }).combos;
    const presses = [...combo.take.tracks[0].entries()].filter(([, input]) => input !== NEUTRAL);
    return presses.at(-1)![0] - presses[0][0];
  }
  // The shard costs 100 and takes 21 ticks. The slide costs 60, and 1 mp comes back every 3 ticks.
  expect(ticksToSlide(500)).toBeLessThan(21 + 3);
  expect(ticksToSlide(145)).toBeGreaterThan(14 * 3);
});

test('a shot that multiplies without end cuts the search short, and it says so', () => {
  const boxes = 'itr: kind: 14 w: 9 h: 9 vrest: 1 itr_end: bdy: w: 9 h: 9 bdy_end:';
  const frame = `wait: 0 next: 5 ${boxes} opoint: kind: 1 oid: 241 action: 5 facing: 30 opoint_end:`;
  const text = `<bmp_begin> <bmp_end> <frame> 5 swarm state: 3005 ${frame} <frame_end>`;
  const rime = lf2.compile(lf2Data(textOf('rime'), [{ id: 241, type: ObjectType.projectile, text }]));
  const { complete, waiting, combos } = searchFrom(originAt([rime, rime]), { maxHits: 1 });
  expect({ complete, waiting }).toEqual({ complete: false, waiting: 0 });
  expect(combos[0].notation).toBe('D>J');
});

/** Plays a fighter's actions at random against one who stands, and holds the bounds to what then happens. */
function expectSoundBounds(character: Character, picks: [action: number, wait: number][], corner: boolean) {
  const { actions } = character;
  const match = matchOf(originAt([character, character], { corner }).take.setup);
  const state = match.start();

  /** The moves that hit before the opponent recovers; null if the first tick does not begin `action`. */
  function hitsAfter(input: number, action: unknown) {
    const copy = match.copy(state);
    const moves = [];
    for (let tick = 0; tick < 90 && !match.canAct(copy, 1); tick++) {
      match.step(copy, tick === 0 ? input : NEUTRAL, NEUTRAL);
      if (tick === 0 && action && match.started(copy, 0) !== action) return null;
      moves.push(...match.contacts(copy).map(({ move }) => move));
    }
    return moves;
  }

  for (const [pick, wait] of picks) {
    for (const input of [...actions[pick % actions.length].inputs, ...Array(wait).fill(NEUTRAL)]) {
      const startable = match.startable(state, 0);
      match.step(state, input, NEUTRAL);
      const started = match.started(state, 0);
      if (started && started.kind !== 'movement') expect(startable).toContain(started);
      if (match.canAct(state, 1)) continue;
      if (match.mostDamage(state, 0) === null) expect(hitsAfter(NEUTRAL, null)).toEqual([]);
      for (const action of match.startable(state, 0)) {
        if (match.mostDamage(state, 0, action) !== null) continue;
        expect(hitsAfter(action.inputs.at(-1)!, action) ?? []).not.toContain(action.move);
      }
    }
  }
}

describe('what the rules say cannot start or hit does not', () => {
  const plays = fc.array(fc.tuple(fc.nat(), int(0, 30)), { minLength: 8, maxLength: 8 });

  test('for generated fighters', () => {
    fc.assert(fc.property(variants, plays, fc.boolean(), expectSoundBounds), { numRuns: 20 });
  });

  test.skipIf(!hasReference)('for the original ones', async () => {
    const fighters = (await referenceCollection('original')).characters.map(({ data }) => lf2.compile(data));
    fc.assert(fc.property(fc.constantFrom(...fighters), plays, fc.boolean(), expectSoundBounds), {
      numRuns: 30,
    });
  });
});

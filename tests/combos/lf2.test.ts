import { describe, expect, it } from 'vitest';
import { lf2 } from '$lib/lf2';
import { combosIn } from '$lib/lab/combo/read-back';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { Timeline } from '$lib/lab/timeline';
import { referenceCollection, referenceLf2 } from '../support/lf2';
import { roomOf } from '../support/play';
import { hasReference } from '../support/reference';
import { cast } from './cast';

const perform = (character, notation, place = {}) =>
  performCombo(roomOf(character, character, place), parseNotation(notation, character));

describe('typed combos in Little Fighter 2', () => {
  // The damage is that of the pack's manual.
  it.each([
    ['ember', 'A', 18],
    ['ember', 'A2', 24],
    ['ember', 'sA', 48],
    ['ember', 'J, A', 38],
    ['rime', 'D>A, D>J', 28 + 40],
    ['rime', 'frost shard, >>, A', 28 + 46],
  ])("%s's %s does %i damage", (id, notation, damage) => {
    expect(perform(cast[id], notation)).toMatchObject({ failure: null, damage });
  });

  it('takes either random punch for a later A, and says which came out', () => {
    const { timings } = perform(cast.rime, 'D>A, A2');
    expect(['A', 'A2']).toContain(timings[1].action.notation);
  });

  it('says that there are no counter hits, and that a run passes through the opponent', () => {
    expect(perform(cast.ember, 'CH A').failure.reason).toBe('cannot be a counter hit here');
    expect(perform(cast.ember, '>>JA').failure.reason).toMatch(/^\d+ px past the opponent$/);
  });
});

describe.skipIf(!hasReference)('the original characters', () => {
  it('reads a follow-up however it is written, and writes it back', async () => {
    const davis = lf2.compile(await referenceLf2('original/data/davis.dat'));
    for (const notation of ['D>A+A', 'D>A > A', 'd>a~a', 'D>A > D>A+A']) {
      const { take, hits, failure } = perform(davis, notation);
      expect({ hits, failure }).toEqual({ hits: 2, failure: null });
      expect(combosIn(new Timeline(take), 1)[0].notation).toBe('D>A > D>A+A');
    }
  });

  it('brings out the special moves of each, and lands them or says why not', async () => {
    for (const { data } of (await referenceCollection('original')).characters) {
      const character = lf2.compile(data);
      for (const { notation } of character.actions.filter(
        ({ kind, leadIn }) => kind === 'special' && leadIn < 12,
      )) {
        const { failure } = perform(character, notation, { apart: 70 });
        expect(failure?.reason ?? '', `${data.name} ${notation}`).not.toMatch(/come out|comes out|too many/);
      }
    }
  }, 60_000);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { faced, RIGHT } from '$lib/game/input';
import { ordersFor } from '$lib/lab/dummy/orders';
import { IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { providing } from '$lib/lab/places';
import { playScript } from '$lib/lab/script';
import { fromRuns, toRuns } from '$lib/lab/take';
import { scanPath } from '../../src/cli/disk';
import { always, roomOf } from '../support/play';

const bundled = (await scanPath('characters', { skipImages: true })).characters.map(
  ({ character }) => character,
);
const fighter = (id: string) => bundled.find(({ data }) => data.id === id)!;
const named = bundled.map((character) => [character.data.id, character] as const);

/** Player 1 enters an action, after an optional opening, against a dummy. */
function attackDummy(setup, inputs, dummy, ticks = 150) {
  const facing = setup.starts[0].facing;
  const script = fromRuns(toRuns(inputs.map((input) => faced(input, facing))), inputs.length + ticks);
  const orders = ordersFor(setup.characters[1], { ...IDLE_DUMMY, ...dummy });
  return playScript({ setup, tracks: [script, new Uint16Array(script.length)] }, [null, orders]);
}

describe('a dummy that guards all', () => {
  it.each(named)(
    "is never hit by any of %s's blockable moves, at any distance, from either side",
    (_, attacker) => {
      const { ruleset } = attacker;
      const situations = fc.record({
        defender: fc.constantFrom(...bundled.filter((other) => other.ruleset === ruleset)),
        // Most moves reach less far than a fighter is tall.
        range: fc.oneof(
          { arbitrary: fc.integer({ min: 0, max: 60 }), weight: 3 },
          fc.integer({ min: 0, max: 250 }),
        ),
        spot: fc.constantFrom('centre', 'left', 'right'),
        swapped: fc.boolean(),
        stance: fc.constantFrom(...ruleset.stances.map(({ id }) => id).filter((id) => id !== 'jump')),
        // A jump that drifts forward makes cross-ups.
        drifts: fc.boolean(),
      });
      let blocks = 0;
      fc.assert(
        fc.property(situations, ({ defender, range, stance, drifts, ...place }) => {
          const apart =
            ruleset.touching(attacker, defender) + Math.round((range * ruleset.stage.fighterHeight) / 100);
          for (const action of attacker.actions) {
            const setup = providing(roomOf(attacker, defender, { ...place, apart }), action.needs);
            const isAir = action.notation.startsWith('j.');
            const inputs = action.inputs.map((input, index) =>
              drifts && isAir && index < action.leadIn ? input | RIGHT : input,
            );
            const { hits } = attackDummy(setup, inputs, { guard: 'all', stance }, 90);
            // Once thrown, or with its guard broken, nobody can block.
            const opened = hits.findIndex(({ detail }) => detail === 'throw' || detail === 'guard-break');
            const guardable = opened < 0 ? hits : hits.slice(0, opened);
            if (action.traits.guard?.includes('unblockable')) continue;
            expect(
              guardable.filter(({ result }) => result === 'hit'),
              action.notation,
            ).toEqual([]);
            blocks += guardable.length;
          }
        }),
        { numRuns: 50 },
      );
      expect(blocks).toBeGreaterThan(100);
    },
  );
});

describe('the dummy in LF2', () => {
  const [ember, rime] = [fighter('ember'), fighter('rime')];
  const action = (notation) => ember.actions.find((each) => each.notation === notation)!;

  describe.each([
    ['a hit', 'A', 'none'],
    ['a block', 'A', 'all'],
    ['a knockdown', '>>A', 'none'],
  ])('after %s', (_, attack, guard) => {
    it.each(
      ['A', 'D>A', 'D^J'].filter((notation) => rime.actions.some((each) => each.notation === notation)),
    )('starts %s on the first tick that it can act', (notation) => {
      const setup = roomOf(ember, rime, attack === 'A' ? {} : { apart: 80 });
      const idle = attackDummy(setup, action(attack).inputs, { guard });
      const hit = idle.hits.at(-1)!;
      let free = hit.tick + 1;
      while (!idle.match.canAct(idle.stateAt(free - 1), 1)) free++;

      const answered = attackDummy(setup, action(attack).inputs, { guard, reversals: always({ notation }) });
      const replies = answered.moves[1].filter(({ action }) => action.kind !== 'movement');
      expect(replies[0].tick).toBe(free);
      expect(replies[0].action.inputs).toEqual(
        rime.actions.find((each) => each.notation === notation)!.inputs,
      );
    });
  });

  it('recovers in the air only when told to', () => {
    const lies = (escape) => {
      const timeline = attackDummy(roomOf(ember, rime, { apart: 80 }), action('>>A').inputs, { escape }, 60);
      const frames = Array.from(
        { length: timeline.length },
        (_, tick) => timeline.match.view(timeline.stateAt(tick)).fighters[1].frame,
      );
      return frames.some((frame) => frame === 230 || frame === 231);
    };
    expect([lies('off'), lies('on')]).toEqual([true, false]);
  });
});

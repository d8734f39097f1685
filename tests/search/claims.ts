import { expect } from 'vitest';
import type { Combo, Origin } from '$lib/analysis/search';
import { parseNotation } from '$lib/lab/notation';
import { sharedTicks } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';

/** Plays a combo's take afresh, and holds it to all that the combo says of itself. */
export function expectAsClaimed(combo: Combo, { take, tick, player }: Origin) {
  expect(sharedTicks(combo.take, take)).toBeGreaterThanOrEqual(tick);
  const timeline = new Timeline(combo.take);
  const hits = timeline.hits.filter((hit) => hit.tick > tick);
  expect(hits.map(({ attacker, result }) => [attacker, result])).toEqual(
    Array(combo.hits).fill([player, 'hit']),
  );
  expect(hits.map((hit) => hit.combo)).toEqual(hits.map((_, index) => hits[0].combo + index));
  expect(hits.reduce((sum, { damage }) => sum + damage, 0)).toBe(combo.damage);
  expect(timeline.advantageOf(hits.at(-1)!)?.ticks ?? null).toBe(combo.advantage);

  // Every move that is written comes out, in that order.
  const written = parseNotation(combo.notation, take.setup.characters[player]);
  const played = timeline.moves[player].filter((move) => move.tick > tick).values();
  for (const { action } of written) {
    let next;
    do next = played.next();
    while (!next.done && `${next.value.action.inputs}` !== `${action.inputs}`);
    expect(next.done, `${action.notation} in ${combo.notation}`).toBe(false);
  }
}

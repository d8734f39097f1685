import { foitin } from '$lib/foitin';
import { readFoitin } from '$lib/foitin/read';
import type { Character } from '$lib/game/character';
import { faced, NEUTRAL, type Input } from '$lib/game/input';
import type { Contact } from '$lib/game/ruleset';
import type { Setup } from '$lib/game/setup';
import { setupOf, type Place } from '$lib/lab/places';
import { diskTree } from '../../src/cli/disk';

export const tree = diskTree('characters');

export const readings = await Promise.all(['alpha', 'bravo', 'charlie'].map((id) => readFoitin(tree, id)));
export const roster = readings.map(({ data }) => foitin.compile(data!));

export const fighter = (id: string) => roster.find(({ data }) => data.id === id)!;

export const actionOf = (character: Character, notation: string) =>
  character.actions.find((action) => action.notation === notation)!;

/** With meter for a super. Point-blank, unless `apart` says otherwise. */
export const room = (attacker: Character, defender: Character, place: Partial<Place> = {}): Setup => ({
  ...setupOf([attacker, defender], { spot: 'centre', apart: foitin.touching(attacker, defender), ...place }),
  settings: { meterUse: 'refill' },
});

/** Player 1 enters `inputs` and lets the move run out, while player 2 holds `held` from tick `from` on. */
export function play(setup: Setup, inputs: readonly Input[], held: Input = NEUTRAL, from = 0) {
  const match = foitin.match(setup);
  const state = match.start();
  const started: string[] = [];
  const contacts: (Contact & { crossed: boolean })[] = [];
  for (let tick = 0; tick < inputs.length + 120; tick++) {
    match.step(state, inputs[tick] ?? NEUTRAL, tick < from ? NEUTRAL : faced(held, match.forward(state, 1)));
    const action = match.started(state, 0);
    if (action) started.push(action.move);
    for (const contact of match.contacts(state)) {
      const [first, second] = match.view(state).fighters;
      contacts.push({ ...contact, crossed: first.x > second.x });
    }
  }
  return { started, contacts };
}

import { moveData } from '$lib/analysis/frame-table';
import type { Action } from '$lib/game/character';
import { InputError } from '$lib/game/problem';
import { parseNotation } from '$lib/lab/notation';
import { performCombo, type Performance } from '$lib/lab/perform';
import { providing, setupOf } from '$lib/lab/places';
import { EXAMPLE } from './example';
import type { Room } from './room.svelte';

/** Of the usual distance. */
const SPACED = 0.8;

export async function playExample(room: Room): Promise<void> {
  if (room.characters[0].data.id !== EXAMPLE.character) await room.pick([EXAMPLE.character, undefined]);
  const { characters, settings } = room.setup;
  const { ruleset } = characters[0];
  const steps = parseNotation(EXAMPLE.notation, characters[0]);
  const from = (apart: number): Performance =>
    performCombo({ ...setupOf(characters, { spot: 'centre', apart }), settings }, steps);

  // It is easier to follow with some space between the fighters, if it works from there.
  const spaced = from(ruleset.stage.apart * SPACED);
  const { take, failure } = spaced.failure ? from(ruleset.touching(...characters)) : spaced;
  if (failure) throw new InputError(`The example does not work in this room: ${failure.reason}`);
  room.demonstrate(take);
}

/** Plays the take that the move's figures were measured on, under the room's own settings. */
export function showMove(room: Room, action: Action): void {
  const { hit, whiff } = moveData(room.characters[0], action, room.characters[1]).takes;
  const take = hit ?? whiff;
  if (!take) throw new InputError(`${action.notation} does not come out from standing.`);
  const setup = providing({ ...take.setup, settings: room.setup.settings }, action.needs);
  room.demonstrate({ ...take, setup });
}

import { moveData } from '$lib/analysis/frame-table';
import type { Action } from '$lib/game/character';
import { InputError } from '$lib/game/problem';
import { keepFitting } from '$lib/game/settings';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { setupOf } from '$lib/lab/places';
import { EXAMPLE } from './example';
import type { Room } from './room.svelte';

export async function playExample(room: Room): Promise<void> {
  if (room.characters[0].data.id !== EXAMPLE.character) await room.pick([EXAMPLE.character, undefined]);
  const { characters, settings } = room.setup;
  const apart = characters[0].ruleset.touching(...characters);
  const setup = { ...setupOf(characters, { spot: 'centre', apart }), settings };
  const { take, failure } = performCombo(setup, parseNotation(EXAMPLE.notation, characters[0]));
  if (failure) throw new InputError(`The example does not work in this room: ${failure.reason}`);
  room.demonstrate(take);
}

/** Plays the take that the move's figures were measured on, under the room's own settings. */
export function showMove(room: Room, action: Action): void {
  const { hit, whiff } = moveData(room.characters[0], action, room.characters[1]).takes;
  const take = hit ?? whiff;
  if (!take) throw new InputError(`${action.notation} does not come out from standing.`);
  const settings = { ...room.setup.settings, ...action.needs?.settings };
  const { roomFields } = room.characters[0].ruleset;
  room.demonstrate({ ...take, setup: { ...take.setup, settings: keepFitting(roomFields, settings) } });
}

import { moveData } from '$lib/analysis/frame-table';
import type { Action } from '$lib/game/character';
import { InputError } from '$lib/game/problem';
import { parseNotation } from '$lib/lab/notation';
import { performCombo, type Performance } from '$lib/lab/perform';
import { providing } from '$lib/lab/places';
import { BUNDLED_TRIALS, exampleFor, setupFor, type BundledTrial } from '$lib/lab/trial/bundled';
import type { Room } from './room.svelte';

/** Of the usual distance. */
const SPACED = 0.8;

/** Plays a combo of player 1's, or else of the first fighter who has one. */
export async function playExample(room: Room): Promise<void> {
  if (!exampleFor(room.characters[0].data.id)) await room.pick([[...BUNDLED_TRIALS.keys()][0], undefined]);
  const { characters, settings } = room.setup;
  const example = exampleFor(characters[0].data.id);
  if (!example) return;
  const steps = parseNotation(example.trial.notation, characters[0]);
  const from = (place: BundledTrial['place']): Performance =>
    performCombo({ ...setupFor({ ...example, place }, characters), settings }, steps);

  // It is easier to follow with some space between the fighters, if it works from there.
  const spaced = from({ apart: characters[0].ruleset.stage.apart * SPACED, ...example.place });
  const { take, failure } = spaced.failure ? from(example.place) : spaced;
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

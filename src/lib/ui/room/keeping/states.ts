import { storageStatus } from '$lib/browser/storage';
import { opponentOf } from '$lib/game/player';
import { isPlayed, takeUpTo } from '$lib/lab/take';
import { get } from 'svelte/store';
import * as z from 'zod/mini';
import { notify, reportingErrors } from '../../common/toasts.svelte';
import type { Room, RoomSituation } from '../room.svelte';
import { Shelf } from '../shelf.svelte';
import { keep, keptSchema, reopen } from './kept';

const stateSchema = z.object({ id: z.string(), name: z.string(), kept: keptSchema });

export type SaveState = z.infer<typeof stateSchema>;

export const states = new Shelf('save-state', stateSchema);

let reading: Promise<void> | undefined;

/** Not before they are asked for, since many long ones would hold up play. */
export const readStates = (): Promise<void> => (reading ??= states.load());

/** The id of the state that was saved or loaded last. */
let latest: string | undefined;

/** Always adds one, so that a slip of the finger loses nothing. Loading it is like taking over at its tick. */
export async function saveState(situation: RoomSituation, name?: string): Promise<void> {
  const { take, tick, player, markup } = situation;
  const other = take.tracks[opponentOf(player)];
  const kept = keep({
    ...situation,
    take: takeUpTo(take, tick),
    kept: situation.kept ?? (isPlayed(other.subarray(tick)) ? other : null),
    markup: { ...markup, range: null, loops: false },
  });
  await readStates();
  const [state] = states.add({ name: name || states.freeName('State'), kept });
  latest = state.id;
  const isDenied = get(storageStatus) === 'denied';
  notify(`Saved “${state.name}” at tick ${tick}${isDenied ? ', until this tab closes' : ''}.`);
}

/** Loads the state given, or the one used last. */
export async function loadState(room: Room, chosen?: SaveState): Promise<void> {
  await readStates();
  const state = chosen ?? states.items.find(({ id }) => id === latest) ?? states.items.at(-1);
  if (!state) return notify('No state has been saved yet.');
  latest = state.id;
  await reportingErrors(() => reopen(room, state.kept));
}

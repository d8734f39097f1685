import { opponentOf, type Player } from '$lib/game/player';
import type { Setup } from '$lib/game/setup';
import { slotInputs, type Slot } from '$lib/lab/slot';
import { slotRunsOf, takePlaying } from '$lib/lab/slot-take';
import { notify, offerUndo } from '../../common/toasts.svelte';
import { UNMARKED } from '../markup';
import type { Room, RoomSituation } from '../room.svelte';

/** A slot is edited as a take in which the dummy's fighter plays it, so the stage and the meter show what it does. */
export interface SlotEdit {
  slot: Slot;
  player: Player;
  /** What the room returns to afterwards. */
  before: RoomSituation;
}

/** By the take's setup, so that undo and redo go in and out of an edit with the take. */
const slotEdits = new WeakMap<Setup, SlotEdit>();

export const slotEditIn = (setup: Setup): SlotEdit | undefined => slotEdits.get(setup);

export function editSlot(room: Room, slot: Slot): void {
  const { playback, switches, situation } = room;
  const setup = { ...room.setup };
  const player = opponentOf(playback.player);
  slotEdits.set(setup, { slot, player, before: slotEditIn(situation.take.setup)?.before ?? situation });
  const take = takePlaying(setup, player, slotInputs(slot, setup.characters[player].buttons));
  switches.set('secondPerson', false);
  switches.set('roll', true);
  room.resume({ ...situation, take, tick: 0, kept: null, markup: UNMARKED });
  playback.paused = true;
}

export function saveSlot(room: Room, { slot, player, before }: SlotEdit): void {
  const { timeline } = room.playback;
  const runs = slotRunsOf(timeline, player);
  if (runs.length === 0) return notify('A slot needs at least one tick.');
  const shelf = room.saved.slots;
  const changed = { runs, buttons: [...timeline.setup.characters[player].buttons] };
  // It may have been renamed or deleted in the meantime.
  const stored = shelf.items.find(({ id }) => id === slot.id) ?? shelf.add(slot)[0];
  shelf.update({ ...stored, ...changed });
  offerUndo(`Saved “${stored.name}”.`, () => shelf.update(stored));
  room.resume(before);
}

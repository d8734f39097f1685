import type { Slot } from '$lib/lab/slot';
import { loadRuleset } from '$lib/library/rulesets';
import { checkScenarioSize } from '$lib/replay/scenario/read';
import { download } from '../../common/files';
import { notify } from '../../common/toasts.svelte';
import { fileName } from '../../share/file-name';
import { readSlots, writeSlots } from '../dummy/slot-file';
import type { Room } from '../room.svelte';

export async function importSlots(room: Room, file: File): Promise<void> {
  checkScenarioSize(file.size, file.name);
  const read = readSlots(await file.text(), file.name);
  // A slot of a game that does not exist could never be listed.
  await Promise.all(Array.from(new Set(read.map(({ ruleset }) => ruleset)), (id) => loadRuleset(id)));
  const slots = room.saved.slots.add(...read);
  const elsewhere = slots.filter(({ ruleset }) => ruleset !== room.rival.character.ruleset.id).length;
  const note = elsewhere > 0 ? ` ${elsewhere} of them will be listed with another game's fighters.` : '';
  notify(`Imported ${slots.length} ${slots.length === 1 ? 'slot' : 'slots'}.${note}`);
}

export function exportSlots(slots: readonly Slot[]): void {
  download(fileName(slots.length === 1 ? slots[0].name : 'slots', '.json'), writeSlots(slots));
}

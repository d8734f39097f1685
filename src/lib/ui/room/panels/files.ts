import { roster } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import type { Slot } from '$lib/lab/slot';
import { loadRuleset } from '$lib/library/rulesets';
import { checkScenarioSize, readScenario } from '$lib/replay/scenario/read';
import { writeScenario } from '$lib/replay/scenario/write';
import { download } from '../../common/files';
import { notify } from '../../common/toasts.svelte';
import { readSlots, writeSlots } from '../dummy/slot-file';
import type { Room } from '../room.svelte';

async function textOf(file: File): Promise<string> {
  checkScenarioSize(file.size, file.name);
  return file.text();
}

/** The page cannot follow a path, so it looks for a character that goes by the path's last name. */
function loadNamed(reference: string): Promise<Character> {
  const name = reference.split(/[\\/]/).findLast(Boolean) ?? reference;
  const ids = [reference, name, name.replace(/\.\w+$/, '').toLowerCase()];
  return roster.load(ids.find((id) => roster.entries.some((entry) => entry.id === id)) ?? name);
}

export async function importScenario(room: Room, file: File): Promise<void> {
  room.receive(await readScenario(await textOf(file), file.name, loadNamed), file.name);
}

export function exportScenario(room: Room): void {
  download(`${room.characters.map(({ data }) => data.id).join('-vs-')}.json`, writeScenario(room.replay));
}

export async function importSlots(room: Room, file: File): Promise<void> {
  const read = readSlots(await textOf(file), file.name);
  // A slot of a game that does not exist could never be listed.
  await Promise.all(read.map(({ ruleset }) => loadRuleset(ruleset)));
  const slots = room.saved.slots.add(...read);
  const elsewhere = slots.filter(({ ruleset }) => ruleset !== room.rival.character.ruleset.id).length;
  const note = elsewhere > 0 ? ` ${elsewhere} of them will be listed with another game's fighters.` : '';
  notify(`Imported ${slots.length} ${slots.length === 1 ? 'slot' : 'slots'}.${note}`);
}

export function exportSlots(slots: readonly Slot[]): void {
  download(`${slots.length === 1 ? slots[0].name : 'slots'}.json`, writeSlots(slots));
}

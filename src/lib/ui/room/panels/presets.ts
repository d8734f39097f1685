import { offerUndo } from '../../common/toasts.svelte';
import { arranged, arrangementOf } from '../arrangement';
import { loadCast, requireEntry } from '../cast';
import type { Room } from '../room.svelte';
import type { Preset } from '../saved';

export function savePreset({ saved, setup, rival }: Room, name: string): void {
  saved.presets.add({ name, arrangement: arrangementOf(setup), dummy: rival.settings });
}

export async function loadPreset(room: Room, { name, arrangement, dummy }: Preset): Promise<void> {
  const { ruleset, characters } = arrangement;
  for (const id of characters) requireEntry(id);
  const { arrangements } = room.saved;
  const settings = room.rival.ownSettings(ruleset);
  const before = {
    situation: room.situation,
    arrangement: arrangements.get(ruleset),
    dummy: settings.read(),
  };

  const cast = loadCast(ruleset, [[characters[0]], [characters[1]]]);
  if (!(await room.enterOwn(cast.then((loaded) => arranged(loaded, arrangement))))) return;
  function setDummy(changed: Preset['dummy']): void {
    room.playback.change(({ history }) => history.keepToo(settings));
    settings.write(changed);
  }
  setDummy(dummy);
  offerUndo(`Loaded “${name}”.`, () => {
    if (before.arrangement) arrangements.set(ruleset, before.arrangement);
    room.resume(before.situation);
    setDummy(before.dummy);
  });
}

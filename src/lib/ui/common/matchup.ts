import { roster, type Entry } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import { InputError } from '$lib/game/problem';

/** One character against one opponent of the same game. */
export interface Matchup {
  entry: Entry;
  opponent: Entry;
  character: Character;
  against: Character;
}

/** With no ids, the first character against itself. Rejects with `InputError`. */
export async function loadMatchup(id: string | null, againstId: string | null): Promise<Matchup> {
  await roster.ready();
  const ours = id ?? roster.entries[0]?.id;
  if (ours === undefined) throw new InputError('There are no characters yet. Import some in the Library.');
  const theirs = againstId ?? ours;
  const [character, against] = await Promise.all([roster.load(ours), roster.load(theirs)]);
  if (character.ruleset !== against.ruleset) {
    throw new InputError(`${character.data.name} and ${against.data.name} are from different games.`);
  }
  const [entry, opponent] = [ours, theirs].map((wanted) =>
    roster.entries.find((each) => each.id === wanted)!,
  );
  return { entry, opponent, character, against };
}

import type { Character, CharacterData } from '../game/character';
import { InputError } from '../game/problem';
import type { Ruleset } from '../game/ruleset';

/** Each ruleset is loaded on first use, so that a visit pays only for the game that it plays. */
const RULESETS = new Map<string, () => Promise<Ruleset>>([
  ['foitin', async () => (await import('../foitin')).foitin],
  ['lf2', async () => (await import('../lf2')).lf2],
]);

/** For listing characters without loading their rulesets. */
export const RULESET_NAMES: Record<string, string> = { foitin: 'FOITIN', lf2: 'Little Fighter 2' };

export async function loadRuleset(id: string): Promise<Ruleset> {
  const load = RULESETS.get(id);
  if (!load) throw new InputError(`This version of Framelab has no ruleset "${id}".`);
  return load();
}

/** Throws `InputError` if the data is unsound. */
export const compileCharacter = async (data: CharacterData): Promise<Character> =>
  (await loadRuleset(data.ruleset)).compile(data);

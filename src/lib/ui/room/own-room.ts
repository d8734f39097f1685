import { roster } from '$lib/browser/library';
import { bothPlayers } from '$lib/game/player';
import { InputError } from '$lib/game/problem';
import type { Setup } from '$lib/game/setup';
import { reportingErrors } from '../common/toasts.svelte';
import { arranged, arrangementOf } from './arrangement';
import { loadCast, type Wishes } from './cast';
import type { Saved } from './saved';

/** The stored room of one game, with these characters where they are wished for. */
export async function ownSetup(saved: Saved, ruleset: string, wishes: Wishes = [[], []]): Promise<Setup> {
  const arrangement = saved.arrangements.get(ruleset);
  const cast = await loadCast(
    ruleset,
    bothPlayers((player) => [...wishes[player], arrangement?.characters[player]]),
  );
  const setup = arranged(cast, arrangement);
  if (!arrangement) {
    // Defaults must not undo what another tab stores meanwhile, but a wished-for character is this tab's choice.
    const characters = bothPlayers((player) => (wishes[player][0] ? '' : cast[player].data.id));
    saved.arrangements.assume(ruleset, { ...arrangementOf(setup), characters });
  }
  return setup;
}

/** The room of the game played last. If one of its characters cannot be loaded, that of the first two listed. */
export async function lastSetup(saved: Saved): Promise<Setup> {
  const [first] = roster.entries;
  if (!first) throw new InputError('There are no characters to play. Import some in the Library.');
  const game = saved.choices.get('game');
  const { ruleset } = roster.entries.find((entry) => entry.ruleset === game) ?? first;
  try {
    return await ownSetup(saved, ruleset);
  } catch (error) {
    const cast = await loadCast(first.ruleset, [[], []]);
    void reportingErrors(() => Promise.reject(error));
    return arranged(cast, saved.arrangements.get(first.ruleset));
  }
}

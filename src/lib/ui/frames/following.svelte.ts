import { getAbortSignal, untrack } from 'svelte';
import { roster } from '$lib/browser/library';
import { loadMatchup, type Matchup } from '../common/matchup';

export interface Followed<Value> {
  /** Undefined while it is first loading, and when it has failed. */
  readonly value: Value | undefined;
  readonly error: string | undefined;
}

type Ids = [character: string | null, against: string | null];

/**
 * For a component: what `prepare` makes of the match-up that `ids` names. It is made again whenever either
 * character's files change, in a live folder or a draft, and until then the one before stays.
 */
export function followMatchup<Value extends Matchup>(
  ids: () => Ids,
  prepare: (matchup: Matchup, signal: AbortSignal) => Value | Promise<Value>,
): Followed<Value> {
  const key = $derived(JSON.stringify(ids()));
  let latest = $state.raw<{ key: string; value?: Value; error?: string }>();
  const current = $derived(latest?.key === key ? latest : undefined);

  async function load(signal: AbortSignal): Promise<void> {
    const [wanted, before] = [key, current?.value];
    try {
      // This also lets the roster drop the versions that have been replaced.
      if (before) await Promise.all([roster.latest(before.character), roster.latest(before.against)]);
      const matchup = await loadMatchup(...ids());
      if (signal.aborted || (before?.character === matchup.character && before.against === matchup.against))
        return;
      const value = await prepare(matchup, signal);
      if (!signal.aborted) latest = { key: wanted, value };
    } catch (error) {
      if (!signal.aborted) latest = { key: wanted, error: (error as Error).message };
    }
  }

  $effect(() => {
    void [key, roster.entries];
    const signal = getAbortSignal();
    untrack(() => load(signal));
  });

  return {
    get value() {
      return current?.value;
    },
    get error() {
      return current?.error;
    },
  };
}

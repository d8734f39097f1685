<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { Pathname } from '$app/types';
  import { roster } from '$lib/browser/library';
  import MatchupPickers from '../common/MatchupPickers.svelte';
  import { followMatchup } from '../frames/following.svelte';
  import Search from './Search.svelte';

  const params = $derived(page.url.searchParams);
  const id = $derived(params.get('character'));
  const againstId = $derived(params.get('against'));
  const entry = $derived(roster.entries.find((each) => id === null || each.id === id));
  const followed = followMatchup(
    () => [id, againstId],
    (matchup) => matchup,
  );

  /** Null takes a value out of the address. */
  function ask(changes: Record<string, string | number | boolean | null>) {
    const merged = Object.entries({ ...Object.fromEntries(params), ...changes });
    const query = new URLSearchParams(
      merged.filter(([, value]) => value !== null).map(([name, value]) => [name, String(value)]),
    );
    goto(resolve(`/combos/?${query}` as Pathname), { keepFocus: true, noScroll: true, replaceState: true });
  }

  function pick(character: string, against?: string) {
    const ownOnly: Record<string, null> = character === entry?.id ? {} : { starter: null, meter: null };
    ask({ character, against: against ?? null, distance: null, ...ownOnly });
  }
</script>

<svelte:head>
  <title>{entry ? `${entry.name} · ` : ''}Combos · Framelab</title>
</svelte:head>

<MatchupPickers {entry} {againstId} onpick={pick} />

<div class="combos">
  {#if followed.value}
    {#key followed.value}
      <Search matchup={followed.value} {params} onask={ask} />
    {/key}
  {:else}
    <h1>Combos</h1>
    {#if followed.error}
      <p class="card notice bad" role="alert">{followed.error}</p>
    {:else}
      <p class="card notice muted" role="status">Loading…</p>
    {/if}
  {/if}
</div>

<style>
  .combos {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    width: 100%;
    max-width: 1440px;
    margin: 0 auto;
    padding: 20px 16px 40px;
  }

  .combos :global(.notice) {
    padding: 28px 16px;
    text-align: center;
  }

  @media (max-width: 800px) {
    .combos {
      padding: 14px 10px 30px;
    }
  }
</style>

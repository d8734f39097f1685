<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { Pathname } from '$app/types';
  import { roster } from '$lib/browser/library';
  import MatchupPickers from '$lib/ui/common/MatchupPickers.svelte';
  import Counting from './Counting.svelte';
  import FrameTable from './FrameTable.svelte';
  import { loadSheet } from './sheet';
  import Timelines from './Timelines.svelte';
  import Title from './Title.svelte';

  const id = $derived(page.url.searchParams.get('character'));
  const againstId = $derived(page.url.searchParams.get('against'));
  const loading = $derived.by(() => {
    const request = [id, againstId, getAbortSignal()] as const;
    return untrack(() => loadSheet(...request));
  });

  const entry = $derived(roster.entries.find((each) => id === null || each.id === id));

  function show(character: string, against = character) {
    const query = new URLSearchParams(against === character ? { character } : { character, against });
    goto(resolve(`/frames/?${query}` as Pathname), { keepFocus: true });
  }
</script>

<svelte:head>
  <title>{entry ? `${entry.name} · ` : ''}Frame data · Framelab</title>
</svelte:head>

<MatchupPickers {entry} {againstId} onpick={show} />

<div class="frames">
  {#await loading}
    <h1>Frame data</h1>
    <p class="card notice muted" role="status">Measuring the moves…</p>
  {:then sheet}
    {#key sheet}
      <Title {sheet} />
      {#if sheet.moves.length === 0}
        <p class="card notice muted">{sheet.entry.name} has no attacks to measure.</p>
      {:else}
        <FrameTable {sheet} />
        <Counting tickRate={sheet.character.ruleset.tickRate} />
        <Timelines {sheet} />
      {/if}
    {/key}
  {:catch error}
    <h1>Frame data</h1>
    <p class="card notice bad" role="alert">{error.message}</p>
  {/await}
</div>

<style>
  .frames {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    width: 100%;
    max-width: 1440px;
    margin: 0 auto;
    padding: 20px 16px 40px;
  }

  .notice {
    padding: 28px 16px;
    text-align: center;
  }

  @media (max-width: 800px) {
    .frames {
      padding: 14px 10px 30px;
    }
  }
</style>

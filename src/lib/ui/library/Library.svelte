<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { importing } from '$lib/browser/library/importing.svelte';
  import { tally } from '$lib/library/tally';
  import type { Origin } from '$lib/library/catalog';
  import { backingUp } from './backing-up.svelte';
  import Collection from './Collection.svelte';
  import { Holdings } from './holdings.svelte';
  import ImportedPack from './ImportedPack.svelte';
  import ImportPanel from './ImportPanel.svelte';
  import ProblemList from './ProblemList.svelte';
  import Replays from './Replays.svelte';
  import SetAside from './SetAside.svelte';
  import Storage from './Storage.svelte';

  const FROM_THE_SITE: { origin: Origin; title: string; note: string }[] = [
    { origin: 'served', title: 'Your folder', note: 'from framelab serve' },
    { origin: 'bundled', title: 'Bundled', note: 'part of Framelab' },
  ];

  const drafts = $derived(roster.entries.filter(({ origin }) => origin === 'draft'));

  const holdings = new Holdings();
  let opening = $state(roster.ready());
</script>

<svelte:window onbeforeunload={(event) => (importing.busy || backingUp.doing) && event.preventDefault()} />

<div class="library">
  <div class="side">
    <h1>Library</h1>
    <ImportPanel />
    <Storage {holdings} />
  </div>

  <div class="collections">
    {#if holdings.outOfUse.length > 0}<SetAside records={holdings.outOfUse} />{/if}
    {#await opening}
      <p class="card empty muted" role="status">Loading the characters…</p>
    {:then}
      <Replays />
      {#each roster.packs.toReversed() as pack (pack.id)}
        <ImportedPack {pack} />
      {:else}
        <p class="card empty muted">Nothing imported yet. Characters that you add are listed here.</p>
      {/each}
      {#if drafts.length > 0}
        <Collection title="Drafts" notes={['from the Workshop']} entries={drafts} tally={tally([])} />
      {/if}
      {#each FROM_THE_SITE as { origin, title, note } (origin)}
        {const entries = $derived(roster.entries.filter((entry) => entry.origin === origin))}
        {const problems = $derived(roster.problems[origin])}
        {#if entries.length > 0 || problems.length > 0}
          <Collection {title} notes={[note]} {entries} tally={tally(problems)}>
            <ProblemList {problems} />
          </Collection>
        {/if}
      {/each}
    {:catch error}
      <div class="card empty" role="alert">
        <p class="bad">{error.message}</p>
        <button class="button" onclick={() => (opening = roster.ready())}>Try again</button>
      </div>
    {/await}
  </div>
</div>

<style>
  .library {
    display: grid;
    grid-template-columns: 330px minmax(0, 1fr);
    align-items: start;
    gap: 24px;
    width: 100%;
    max-width: 1440px;
    margin: 0 auto;
    padding: 20px 16px 40px;
  }

  .side,
  .collections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  .empty {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 28px 16px;
    text-align: center;
  }

  @media (max-width: 800px) {
    .library {
      grid-template-columns: minmax(0, 1fr);
      gap: 14px;
      padding: 14px 10px 30px;
    }
  }
</style>

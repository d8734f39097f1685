<!-- @component The saved replays, with search. -->
<script lang="ts">
  import { searchReplays } from '$lib/browser/replays/search';
  import { ARCHIVES } from '$lib/replay/archive';
  import FileButton from '../common/FileButton.svelte';
  import ReplayRow from './ReplayRow.svelte';
  import { replays } from './replays.svelte';
  import { count } from './wording';

  const AT_FIRST = 5;

  let query = $state('');
  let most = $state(AT_FIRST);
  const found = $derived(searchReplays(replays.all, query));

  void replays.load();
</script>

<section class="card" aria-labelledby="replays">
  <div class="top">
    <div>
      <h2 id="replays">Replays</h2>
      <p class="muted" role="status">
        {#if replays.adding}
          {replays.adding}
        {:else if !replays.isLoaded}
          Loading…
        {:else if replays.all.length === 0}
          None yet. In the room, choose Share and then Save to Library.
        {:else}
          {query.trim() ? `${found.length} of ` : ''}{count(replays.all.length, 'replay')}
        {/if}
      </p>
    </div>
    {#if replays.all.length > 0}
      <input
        type="search"
        aria-label="Search replays"
        placeholder="Title, fighter, move or note"
        bind:value={query}
      />
    {/if}
    <FileButton accept={ARCHIVES.replay.extension} onfile={(file) => replays.add(file)}>
      Add a replay file
    </FileButton>
  </div>
  {#if found.length > 0}
    <ul>
      {#each found.slice(0, most) as replay (replay.id)}<ReplayRow {replay} />{/each}
    </ul>
  {/if}
  {#if found.length > most}
    <button class="button" onclick={() => (most *= 4)}>Show more</button>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 14px;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  .top > div {
    flex: 100 1 170px;
  }

  input {
    flex: 1 1 190px;
  }

  ul {
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>

<!-- @component Two characters' moves, paired by input, each measured against the other. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { roster } from '$lib/browser/library';
  import { addressWith } from './address';
  import Comparison from './Comparison.svelte';
  import { loadSheet, type Sheet } from './sheet';

  const { sheet }: { sheet: Sheet } = $props();

  const { entry, opponent } = $derived(sheet);
  const rivals = $derived(
    roster.entries.filter(({ id, ruleset }) => id !== entry.id && ruleset === entry.ruleset),
  );
  const loading = $derived.by(() => {
    const request = [opponent.id, entry.id, getAbortSignal()] as const;
    return untrack(() => loadSheet(...request));
  });
</script>

{#if opponent.id === entry.id}
  <div class="card notice">
    {#if rivals.length > 0}
      <p class="muted">Compare {entry.name} with</p>
      <div class="toolbar">
        {#each rivals as { id, name } (id)}
          <a class="button" href={resolve(addressWith({ character: entry.id, against: id }))}>{name}</a>
        {/each}
      </div>
    {:else}
      <p class="muted">There is no other character of this game. Import one in the Library.</p>
    {/if}
  </div>
{:else}
  {#await loading}
    <p class="card notice muted" role="status">Measuring {opponent.name}'s moves…</p>
  {:then other}
    <Comparison sheets={[sheet, other]} />
  {:catch error}
    <p class="card notice bad" role="alert">{error.message}</p>
  {/await}
{/if}

<style>
  .toolbar {
    justify-content: center;
    margin-top: 10px;
  }
</style>

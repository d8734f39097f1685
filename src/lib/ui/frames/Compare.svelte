<!-- @component Two characters' moves, paired by input, each measured against the other. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { roster } from '$lib/browser/library';
  import { addressWith } from './address';
  import Comparison from './Comparison.svelte';
  import Opposite from './Opposite.svelte';
  import type { Sheet } from './sheet';

  const { sheet }: { sheet: Sheet } = $props();

  const { entry, opponent } = $derived(sheet);
  const rivals = $derived(
    roster.entries.filter(({ id, ruleset }) => id !== entry.id && ruleset === entry.ruleset),
  );
</script>

{#if opponent.id === entry.id}
  <div class="card notice">
    {#if rivals.length > 0}
      <p class="muted">Compare {entry.name} with</p>
      <div class="toolbar">
        {#each rivals as { id, name } (id)}
          <a class="button" href={resolve(addressWith({ character: entry.id, against: id }))}>
            <span>{name}</span>
          </a>
        {/each}
      </div>
    {:else}
      <p class="muted">There is no other character of this game. Import one in the Library.</p>
    {/if}
  </div>
{:else}
  <Opposite {sheet}>
    {#snippet children(other)}<Comparison sheets={[sheet, other]} />{/snippet}
  </Opposite>
{/if}

<style>
  .toolbar {
    justify-content: center;
    margin-top: 10px;
  }

  a {
    max-width: 100%;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>

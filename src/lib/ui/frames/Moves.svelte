<!-- @component The frame table, with its filter and exports, and each listed move's timelines. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Menu from '$lib/ui/common/Menu.svelte';
  import Select from '$lib/ui/common/Select.svelte';
  import Counting from './Counting.svelte';
  import { exportsOf } from './exports';
  import { filtered, SIEVES, type Filter } from './filters';
  import FrameTable from './FrameTable.svelte';
  import type { Sheet } from './sheet';
  import { sorted, type Sorting } from './sorting';
  import Timelines from './Timelines.svelte';

  const { sheet }: { sheet: Sheet } = $props();

  const SIEVE_OPTIONS = SIEVES.map(({ label, group }, value) => ({ value, label, group }));

  let filter = $state<Filter>({ text: '', sieve: 0 });
  let sorting = $state.raw<Sorting | null>(null);
  const kept = $derived(filtered(sheet.moves, filter));
  const moves = $derived(sorted(kept, sorting));
</script>

<div class="toolbar">
  <input type="search" aria-label="Find a move" placeholder="Find a move" bind:value={filter.text} />
  <Select
    aria-label="Show"
    value={filter.sieve}
    options={SIEVE_OPTIONS}
    onchange={(sieve) => (filter.sieve = sieve)}
  />
  <span class="muted count" role="status">
    {moves.length < sheet.moves.length ? `${moves.length} of ` : ''}{sheet.moves.length}
    {sheet.moves.length === 1 ? 'move' : 'moves'}
  </span>
  <Menu items={exportsOf(sheet.entry.id, moves)} disabled={moves.length === 0}><Download /> Export</Menu>
</div>
{#if moves.length === 0}
  <p class="card notice muted">
    No move fits the filter.
    <button class="button" onclick={() => (filter = { text: '', sieve: 0 })}>Show all</button>
  </p>
{:else}
  <FrameTable {sheet} {moves} bind:sorting />
  <Counting {sheet} />
  {#key [filter.text, filter.sieve].join()}<Timelines {sheet} moves={kept} />{/key}
{/if}

<style>
  .count {
    flex: 1;
    white-space: nowrap;
  }

  .notice .button {
    margin-left: 8px;
  }

  input {
    flex: 0 1 220px;
  }

  @media (max-width: 520px) {
    input {
      flex: 1 1 190px;
    }
  }
</style>

<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { resolve } from '$app/paths';
  import type { MoveData } from '$lib/analysis/frame-table';
  import { longestIn, tableColumns } from './columns';
  import Figure from './Figure.svelte';
  import LongTable from './LongTable.svelte';
  import { moveAddress, type Sheet } from './sheet';
  import { nextSorting, type Sorting } from './sorting';

  interface Props {
    sheet: Sheet;
    /** Already in order. */
    moves: readonly MoveData[];
    sorting: Sorting | null;
  }

  let { sheet, moves, sorting = $bindable() }: Props = $props();

  const columns = $derived(tableColumns(sheet.moves));
</script>

<div class="card table-card">
  <LongTable label="{sheet.entry.name}'s frame data against {sheet.opponent.name}" count={moves.length}>
    {#snippet head()}
      {#each columns as column (column.key)}
        {const direction = $derived(sorting?.column.key === column.key ? sorting.direction : undefined)}
        {const longest = $derived(longestIn(column, sheet.moves))}
        <th
          scope="col"
          class={[column.key, { numeric: column.isNumeric }]}
          aria-sort={direction}
          data-longest={column.key === 'notes' ? undefined : longest}
        >
          <button class="eyebrow" onclick={() => (sorting = nextSorting(sorting, column))}>
            {column.label}
            {#if direction === 'descending'}<ArrowDown />{:else}<ArrowUp />{/if}
          </button>
        </th>
      {/each}
    {/snippet}
    {#snippet row(index)}
      {const move = $derived(moves[index])}
      <th scope="row" class="input">
        <a class="mono" href={resolve(moveAddress(sheet, move))}>{move.input}</a>
      </th>
      {#each columns.slice(1) as column (column.key)}
        <td
          class={[column.key, { numeric: column.isNumeric }]}
          title={column.isNumeric ? undefined : column.show(move)}
        >
          <Figure {column} {move} />
        </td>
      {/each}
    {/snippet}
  </LongTable>
</div>

<style>
  /* Close enough for every column to fit a laptop's screen. */
  .table-card {
    --cell-padding: 6px;
  }

  .move {
    --longest-font: var(--sans);
  }

  .input {
    padding-left: 12px;
  }

  .numeric + :not(.numeric) {
    padding-left: 16px;
  }

  td:is(.guard, .invulnerable, .cancels, .notes) {
    color: var(--soft);
  }

  /* Notes take whatever width is left. Each is whole on its move's card. */
  .notes {
    width: 22%;
    min-width: 130px;
    max-width: 0;
  }

  td.cancels {
    max-width: 170px;
    font: 12px var(--mono);
    font-variant-ligatures: none;
  }

  button {
    position: relative;
    height: 36px;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
    cursor: pointer;
  }

  button:hover,
  [aria-sort] button {
    color: var(--text);
  }

  button :global(svg) {
    position: absolute;
    top: 12px;
    right: -12px;
    width: 12px;
    height: 12px;
    visibility: hidden;
  }

  [aria-sort] button :global(svg) {
    visibility: visible;
    color: var(--accent);
  }

  /* A phone has room for the figures that decide a fight. The rest are on the moves' cards. */
  @media (max-width: 520px) {
    th,
    td {
      padding: 0 12px 0 4px;
    }

    .input {
      padding: 0 0 0 10px;
    }

    .move,
    .active,
    .recovery,
    .total,
    .notes,
    .onCounterHit {
      display: none;
    }
  }
</style>

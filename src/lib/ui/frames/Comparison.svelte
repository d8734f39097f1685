<script lang="ts">
  import { resolve } from '$app/paths';
  import { PLAYERS, type Pair } from '$lib/game/player';
  import { tableColumns } from './columns';
  import Figure from './Figure.svelte';
  import { isBetter, pairByInput } from './pairs';
  import { moveAddress, type Sheet } from './sheet';
  import './table.css';

  const { sheets }: { sheets: Pair<Sheet> } = $props();

  const pairings = $derived(pairByInput([sheets[0].moves, sheets[1].moves]));
  const columns = $derived(
    tableColumns(sheets.flatMap(({ moves }) => moves)).filter(({ isNumeric }) => isNumeric),
  );
</script>

<p class="muted">
  Moves are paired by input, and each is measured against the other character. <span class="better">▲</span> marks
  the better figure of a pair.
</p>
<div class="card table-card">
  <table class="figure-table" aria-label="{sheets[0].entry.name} and {sheets[1].entry.name} compared">
    <thead>
      <tr class="eyebrow">
        <th scope="col">Input</th>
        <th scope="col">Fighter</th>
        <th scope="col" class="move">Move</th>
        {#each columns as { key, label } (key)}<th scope="col" class={['numeric', key]}>{label}</th>{/each}
      </tr>
    </thead>
    {#each pairings as pairing (pairing.input)}
      {const sides = $derived(PLAYERS.filter((side) => pairing.moves[side]))}
      <tbody>
        {#each sides as side, index (side)}
          {const move = $derived(pairing.moves[side]!)}
          {const { entry } = $derived(sheets[side])}
          <tr>
            {#if index === 0}<th scope="rowgroup" class="mono input" rowspan={sides.length}>
                {pairing.input}
              </th>{/if}
            <th scope="row" style:--color={entry.color}>
              <a href={resolve(moveAddress(sheets[side], move))} aria-label="{entry.name} {move.input}">
                {entry.name}
              </a>
            </th>
            <td class="move">{move.move}</td>
            {#each columns as column (column.key)}
              <td class={['numeric', column.key]}>
                {#if isBetter(column, pairing, side)}<span class="better" role="img" aria-label="better:">
                    ▲
                  </span>{/if}
                <Figure {column} {move} />
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</div>

<style>
  table {
    --row-height: 27px;
  }

  tr + tr > * {
    border-top: 0;
  }

  .input {
    color: var(--accent);
  }

  .better {
    color: var(--accent);
    font-size: 9px;
    vertical-align: 1px;
  }

  td.move {
    color: var(--soft);
  }

  a {
    padding-left: 8px;
    background: linear-gradient(var(--color), var(--color)) left / 3px 14px no-repeat;
    color: inherit;
  }

  @media (max-width: 520px) {
    .move,
    .active,
    .recovery,
    .total,
    .damage,
    .onCounterHit {
      display: none;
    }
  }
</style>

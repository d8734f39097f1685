<script lang="ts">
  import { resolve } from '$app/paths';
  import { PLAYERS, type Pair } from '$lib/game/player';
  import { longestIn, tableColumns } from './columns';
  import Figure from './Figure.svelte';
  import LongTable from './LongTable.svelte';
  import { isBetter, pairByInput } from './pairs';
  import { moveAddress, type Sheet } from './sheet';

  const { sheets }: { sheets: Pair<Sheet> } = $props();

  const lines = $derived(
    pairByInput([sheets[0].moves, sheets[1].moves]).flatMap((pairing) =>
      PLAYERS.filter((side) => pairing.moves[side]).map((side, place) => ({
        pairing,
        side,
        isSecond: place > 0,
      })),
    ),
  );
  const moves = $derived(sheets.flatMap(({ moves }) => moves));
  const [input, name, ...others] = $derived(tableColumns(moves));
  const columns = $derived(others.filter(({ isNumeric }) => isNumeric));
</script>

<p class="muted">
  Moves are paired by input, and each is measured against the other character. <span class="better">▲</span> marks
  the better figure of a pair.
</p>
<div class="card table-card">
  <LongTable
    label="{sheets[0].entry.name} and {sheets[1].entry.name} compared"
    count={lines.length}
    rowHeight={27}
  >
    {#snippet head()}
      <th scope="col" class="eyebrow" data-longest={longestIn(input, moves)}>Input</th>
      <th scope="col" class="eyebrow">Fighter</th>
      <th scope="col" class="eyebrow move" data-longest={longestIn(name, moves)}>Move</th>
      {#each columns as { key, label } (key)}<th scope="col" class={['eyebrow numeric', key]}>
          {label}
        </th>{/each}
    {/snippet}
    {#snippet row(index)}
      {const { pairing, side, isSecond } = $derived(lines[index])}
      {const move = $derived(pairing.moves[side]!)}
      {const { entry } = $derived(sheets[side])}
      <th scope="row" class={['mono input', { second: isSecond }]}>
        <span class={{ 'visually-hidden': isSecond }}>{pairing.input}</span>
      </th>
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
    {/snippet}
  </LongTable>
</div>

<style>
  .second,
  .second ~ * {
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

  .move {
    --longest-font: var(--sans);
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

<!-- @component A table of any length. A long one scrolls under its headings, and draws only the rows in view. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Snippet } from 'svelte';
  import './table.css';

  interface Props {
    label: string;
    count: number;
    rowHeight?: number;
    columnCount?: number;
    /** The cells of the heading row, and of any other. */
    head: Snippet;
    row: Snippet<[number]>;
    scroller?: HTMLElement;
    /** How far it is scrolled, and how wide a part of it shows. */
    top?: number;
    left?: number;
    width?: number;
  }

  let {
    label,
    count,
    rowHeight = 31,
    columnCount,
    head,
    row,
    scroller = $bindable(),
    top = $bindable(0),
    left = $bindable(0),
    width = $bindable(0),
  }: Props = $props();

  /** Up to this many rows are all drawn, and scroll with the page. */
  const FEW_ROWS = 40;
  /** Drawn beyond each edge, so that the keyboard always has a next row to go to. */
  const SPARE_ROWS = 3;

  let height = $state(0);

  const isLong = $derived(count > FEW_ROWS);
  const shown = $derived(isLong ? Math.min(count, Math.ceil(height / rowHeight) + 2 * SPARE_ROWS) : count);
  const first = $derived(Math.max(0, Math.min(Math.floor(top / rowHeight) - SPARE_ROWS, count - shown)));

  function noteScroll() {
    [top, left] = [scroller!.scrollTop, scroller!.scrollLeft];
  }

  /** Draws a row that may be far out of view. */
  export function reveal(index: number): void {
    if (index < first || index >= first + shown) scroller!.scrollTop = index * rowHeight - height / 2;
    noteScroll();
  }
</script>

{#snippet gap(rows: number)}
  {#if rows > 0}<tr aria-hidden="true" style:height="{rows * rowHeight}px"></tr>{/if}
{/snippet}

<div
  class={{ long: isLong }}
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={noteScroll}
>
  <table
    class="figure-table pinned"
    style:--row-height="{rowHeight}px"
    aria-label={label}
    aria-rowcount={count + 1}
    aria-colcount={columnCount}
  >
    <thead><tr aria-rowindex={1}>{@render head()}</tr></thead>
    <tbody>
      {@render gap(first)}
      {#each range(first, first + shown) as index (index)}
        <tr aria-rowindex={index + 2}>{@render row(index)}</tr>
      {/each}
      {@render gap(count - first - shown)}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow: auto;
    overflow-anchor: none;
    border-radius: inherit;
    scroll-padding: 40px 0 0 110px;
  }

  .long {
    max-height: max(320px, 75vh);
  }

  /* A row that is a layer of its own is not painted again when another changes. */
  .long tbody tr {
    isolation: isolate;
  }

  .long thead {
    position: sticky;
    top: 0;
    z-index: 2;
    box-shadow: 0 1px var(--line);
  }

  /* A heading that is given its column's longest text keeps that width, whichever rows are drawn. */
  .long thead :global([data-longest]::after) {
    content: attr(data-longest);
    display: block;
    height: 0;
    max-width: min(200px, 35vw);
    overflow: hidden;
    font: 13px var(--longest-font, var(--mono));
    letter-spacing: normal;
    visibility: hidden;
  }
</style>

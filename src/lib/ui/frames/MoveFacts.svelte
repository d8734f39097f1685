<!-- @component A move's figures, and then whatever is said of it in words. -->
<script lang="ts">
  import { COLUMNS, NO_FIGURE, type Column } from '$lib/analysis/columns';
  import type { FrameRow } from '$lib/analysis/frame-table';
  import Figure from './Figure.svelte';
  import Figures from './Figures.svelte';

  const { move, figures }: { move: FrameRow; figures: readonly Column[] } = $props();

  const remarks = $derived(
    COLUMNS.filter(({ isNumeric, isOptional, show }) => !isNumeric && isOptional && show(move) !== NO_FIGURE),
  );
</script>

<div>
  <Figures items={figures}>
    {#snippet children(column)}<Figure {column} {move} />{/snippet}
  </Figures>
  {#each remarks as { key, label, show } (key)}
    <p>
      {#if key !== 'notes'}<span class="muted">{label}</span>{/if}
      <span class={{ mono: key === 'cancels' }}>{show(move)}</span>
    </p>
  {/each}
</div>

<style>
  p {
    margin-top: 4px;
    color: var(--soft);
    overflow-wrap: anywhere;
  }

  p:first-of-type {
    margin-top: 10px;
  }
</style>

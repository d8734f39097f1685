<!-- @component A card for each move. Their meters are drawn a few at a time, so that a long list stalls nothing. -->
<script lang="ts">
  import type { MoveData } from '$lib/analysis/frame-table';
  import MeterLegend from '$lib/ui/meter/MeterLegend.svelte';
  import MoveCard from './MoveCard.svelte';
  import type { Sheet } from './sheet';

  const { sheet, moves }: { sheet: Sheet; moves: readonly MoveData[] } = $props();

  const BATCH = 8;
  let drawn = $state(BATCH);

  $effect(() => {
    if (drawn >= moves.length) return;
    const timer = setTimeout(() => (drawn += BATCH));
    return () => clearTimeout(timer);
  });
</script>

<section aria-labelledby="timelines">
  <h2 id="timelines">Timelines</h2>
  <MeterLegend />
  {#each moves as move, index (move)}
    <MoveCard {sheet} {move} drawn={index < drawn} />
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin-top: 10px;
  }
</style>

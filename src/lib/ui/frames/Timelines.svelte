<!-- @component A card for each move. The list grows as the reader nears its end, so its length costs nothing. -->
<script lang="ts">
  import type { MoveData } from '$lib/analysis/frame-table';
  import MeterLegend from '$lib/ui/meter/MeterLegend.svelte';
  import MoveCard from './MoveCard.svelte';
  import type { Sheet } from './sheet';

  const { sheet, moves }: { sheet: Sheet; moves: readonly MoveData[] } = $props();

  let drawn = $state(0);

  function growWhenNear(end: Element) {
    const observer = new IntersectionObserver((entries) => entries.at(-1)!.isIntersecting && drawn++, {
      // From a window's height below the view, to any distance above it.
      rootMargin: '10000% 0px 100%',
    });
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

<section aria-labelledby="timelines">
  <h2 id="timelines">Timelines</h2>
  <MeterLegend />
  {#each moves.slice(0, drawn) as move, index (index)}
    <MoveCard {sheet} {move} />
  {/each}
  {#if drawn < moves.length}
    <!-- An observer reports only changes, so each card is followed by a new end to watch. -->
    {#key drawn}<div class="card end" {@attach growWhenNear}></div>{/key}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin-top: 10px;
  }

  .end {
    height: 260px;
    overflow-anchor: none;
  }
</style>

<!-- @component Measures the opponent's own moves, for what needs both characters' figures. -->
<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte';
  import Measuring from './Measuring.svelte';
  import { measureSheet, type Sheet } from './sheet';

  const { sheet, children }: { sheet: Sheet; children: Snippet<[Sheet]> } = $props();

  let progress = $state(0);
  let opposite = $state.raw<Sheet>();

  $effect(() => {
    const { entry, opponent, character, against } = sheet;
    const swapped = { entry: opponent, opponent: entry, character: against, against: character };
    const signal = getAbortSignal();
    measureSheet(swapped, signal, (share) => (progress = share)).then((measured) => {
      if (!signal.aborted) opposite = measured;
    });
  });
</script>

{#if opposite}
  {@render children(opposite)}
{:else}
  <Measuring what="{sheet.opponent.name}'s moves" {progress} />
{/if}

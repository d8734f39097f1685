<!-- @component One player's cells, with their top edge at y = 0. -->
<script lang="ts">
  import type { MeterRow } from '$lib/lab/meter';
  import type { TickScale } from './scale';
  import { rowShapes } from './shapes';

  const { row, x }: { row: MeterRow; x: TickScale } = $props();

  const shapes = $derived(rowShapes(row, x));
</script>

<g stroke-dasharray={shapes.dashes}>
  {#each shapes.bands as { color, height, path }, index (index)}
    <path d={path} stroke={color} stroke-width={height} fill="none" />
  {/each}
</g>
<path d={shapes.glyphs} fill="none" stroke="#000a" stroke-width="1.2" stroke-linejoin="round" />

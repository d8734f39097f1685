<!-- @component One player's cells, with their top edge at y = 0. -->
<script lang="ts">
  import type { MeterRow } from '$lib/lab/meter';
  import type { TickScale } from './scale';
  import { rowShapes } from './shapes';

  const { row, x }: { row: MeterRow; x: TickScale } = $props();

  const shapes = $derived(rowShapes(row, x));
</script>

{#each shapes.fills as { color, path } (color)}
  <path d={path} fill={color} />
{/each}
<path d={shapes.glyphs} fill="none" stroke="#000a" stroke-width="1.2" stroke-linejoin="round" />
<path d={shapes.invulnerable} fill="white" />

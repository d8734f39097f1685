<!-- @component One of a move's figures, coloured if it is an advantage. -->
<script lang="ts">
  import { NO_FIGURE, type Column } from '$lib/analysis/columns';
  import type { FrameRow } from '$lib/analysis/frame-table';

  const { column, move }: { column: Column; move: FrameRow } = $props();

  const ADVANTAGES: Column['key'][] = ['onHit', 'onBlock', 'onCounterHit'];
  const text = $derived(column.show(move));
  const advantage = $derived(ADVANTAGES.includes(column.key) ? Number(move[column.key]) : 0);
</script>

<span class={{ mono: column.isNumeric, good: advantage > 0, bad: advantage < 0, muted: text === NO_FIGURE }}>
  {text}
</span>

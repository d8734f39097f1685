<!-- @component One of a move's figures, coloured if it is an advantage. -->
<script lang="ts">
  import { NO_FIGURE, type Column } from '$lib/analysis/columns';
  import type { FrameRow } from '$lib/analysis/frame-table';
  import { ADVANTAGES, clipped, figureIn } from './columns';

  const { column, move }: { column: Column; move: FrameRow } = $props();

  const text = $derived(clipped(column.show(move)));
  const advantage = $derived(ADVANTAGES.includes(column.key) ? (figureIn(column, move) ?? 0) : 0);
</script>

<span class={{ mono: column.isNumeric, good: advantage > 0, bad: advantage < 0, muted: text === NO_FIGURE }}>
  {text}
</span>

<script lang="ts">
  import type { FrameRow } from '$lib/analysis/frame-table';

  const { move }: { move: FrameRow } = $props();
</script>

<bdi class="mono">{move.input}</bdi>
{#if move.move !== move.input}<bdi>{move.move}</bdi>{/if}

<style>
  bdi {
    overflow-wrap: anywhere;
  }

  .mono {
    margin-right: 4px;
    color: var(--accent);
    font-weight: 400;
  }
</style>

<!-- @component A titled part of a side panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, note, children }: { title: string; note?: string; children: Snippet } = $props();
</script>

<div class="group" role="group" aria-label={title}>
  <div class="title">
    <h2 class="eyebrow">{title}</h2>
    {#if note}<span class="muted">{note}</span>{/if}
  </div>
  {@render children()}
</div>

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .group:not(:first-child) {
    margin-top: 10px;
  }

  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
    font-size: 12px;
  }

  h2 {
    overflow-wrap: anywhere;
  }
</style>

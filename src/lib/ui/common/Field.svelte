<!-- @component A label and its one control, side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, help, children }: { label: string; help?: string; children: Snippet } = $props();
</script>

<label title={help}>
  <span>{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 170px);
    align-items: center;
    gap: 8px;
    min-height: 30px;
  }

  label:has(:global([type='checkbox'])) {
    grid-template-columns: 1fr auto;
    min-height: 26px;
    cursor: pointer;
  }
</style>

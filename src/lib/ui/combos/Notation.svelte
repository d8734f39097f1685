<!-- @component A combo's notation, with the loop that an infinite goes on repeating. -->
<script lang="ts">
  import type { PlainCombo } from '$lib/browser/analysis';

  const { combo }: { combo: PlainCombo } = $props();
</script>

<span class="mono">{combo.notation}{combo.loop === null ? '' : ' …'}</span>
{#if combo.loop !== null}
  <span class="loop">Infinite: <span class="mono">{combo.loop}</span></span>
{/if}

<style>
  span {
    overflow-wrap: anywhere;
  }

  .loop {
    display: inline-block;
    padding: 0 7px;
    border: 1px solid currentColor;
    border-radius: 9px;
    color: var(--bad);
    font-size: 12px;
  }
</style>

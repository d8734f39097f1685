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
    min-height: var(--control);
  }

  label:has(:global([type='checkbox'])) {
    grid-template-columns: 1fr auto;
    min-height: calc(var(--control) - 4px);
    cursor: pointer;
  }

  /* A checkbox is drawn as a switch. */
  label :global([type='checkbox']) {
    width: 30px;
    height: 18px;
    border: 1px solid #5b657c;
    border-radius: 9px;
    background: radial-gradient(circle, var(--knob, var(--muted)) 5.5px, transparent 6.5px) left / 16px
      no-repeat var(--raised);
    appearance: none;
    cursor: inherit;
    transition: background-position 0.12s;
  }

  label :global([type='checkbox']:checked) {
    --knob: var(--on-accent);
    border-color: var(--accent);
    background-color: var(--accent);
    background-position: right;
  }

  @media (forced-colors: active) {
    label :global([type='checkbox']) {
      appearance: auto;
    }
  }
</style>

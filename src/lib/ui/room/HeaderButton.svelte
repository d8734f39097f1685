<!-- @component A button in the header. Where space is short, its icon stands for its label. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    label: string;
    icon: Component;
    primary?: boolean;
    onclick: () => void;
    /** Goes after the label. */
    children?: Snippet;
  }

  const { label, icon: Icon, primary, onclick, children }: Props = $props();
</script>

<button class={['button', { primary }]} aria-label={label} title={label} {onclick}>
  <Icon /><span>{label} {@render children?.()}</span>
</button>

<style>
  @media (max-width: 1140px) {
    button:not(.primary) {
      width: var(--control);
      padding: 0;
    }

    button:not(.primary) span {
      display: none;
    }
  }

  @media (max-width: 800px) {
    button {
      width: var(--control);
      padding: 0;
    }

    span {
      display: none;
    }
  }
</style>

<!-- @component A combo in a list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    notation: string;
    figure: string;
    isCurrent?: boolean;
    onclick: () => void;
    /** Goes after the row's own button. */
    children?: Snippet;
  }

  const { name, notation, figure, isCurrent, onclick, children }: Props = $props();
</script>

<div class="row">
  <button aria-current={isCurrent} {onclick}>
    <span>{name}</span>
    <span class="muted">{figure}</span>
    <code>{notation}</code>
  </button>
  {@render children?.()}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
    background: var(--panel);
  }

  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: 8px;
    padding: 4px 9px;
    border: 0;
    border-radius: inherit;
    background: none;
    overflow-wrap: anywhere;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-current='true'] {
    box-shadow: inset 2px 0 var(--accent);
  }

  .muted,
  code {
    font-size: 12px;
  }

  code {
    grid-column: 1 / -1;
    color: var(--accent);
  }
</style>

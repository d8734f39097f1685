<!-- @component Large figures in a row, each over its label. -->
<script lang="ts" generics="Item extends { label: string }">
  import type { Snippet } from 'svelte';

  const { items, children }: { items: readonly Item[]; children: Snippet<[Item]> } = $props();
</script>

<dl>
  {#each items as item (item.label)}
    <div>
      <dt class="muted">{item.label}</dt>
      <dd class="mono">{@render children(item)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px var(--figure-gap, 30px);
    margin: 0;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dt {
    font-size: 11px;
  }

  dd {
    margin: 0;
    font-size: 19px;
    overflow-wrap: anywhere;
  }
</style>

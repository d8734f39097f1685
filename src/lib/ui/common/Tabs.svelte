<!-- @component A row of tabs and the panel of the selected one. -->
<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly Tab[];
    selected: Tab;
    children: Snippet<[Tab]>;
  }

  let { label, tabs, selected = $bindable(), children }: Props = $props();

  const id = $props.id();

  function moveByKey(event: KeyboardEvent, index: number) {
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    selected = tabs.at(targets[event.key] % tabs.length)!;
    document.getElementById(`${id}-${tabs.indexOf(selected)}`)!.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab)}
    <button
      id="{id}-{index}"
      role="tab"
      aria-selected={tab === selected}
      aria-controls="{id}-panel"
      tabindex={tab === selected ? 0 : -1}
      onclick={() => (selected = tab)}
      onkeydown={(event) => moveByKey(event, index)}
    >
      {tab}
    </button>
  {/each}
</div>
{#key selected}
  <div id="{id}-panel" role="tabpanel" aria-labelledby="{id}-{tabs.indexOf(selected)}">
    {@render children(selected)}
  </div>
{/key}

<style>
  [role='tablist'] {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: 8px;
    background: var(--panel);
  }

  button {
    flex: 1;
    min-height: calc(var(--control) - 3px);
    padding: 4px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--muted);
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover {
    color: var(--text);
  }

  button[aria-selected='true'] {
    background: var(--hover);
    color: var(--text);
  }
</style>

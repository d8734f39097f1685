<!-- @component The moves or sequences of a draft: a list where there is room for one, and else a select. -->
<script lang="ts" module>
  export interface Item {
    value: string;
    label: string;
    /** Its input, or its frame numbers. */
    hint: string;
    group?: string;
    isEdited?: boolean;
  }
</script>

<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Select from '../common/Select.svelte';

  interface Props {
    label: string;
    items: Item[];
    value: string;
    onchange: (value: string) => void;
  }

  const { label, items, value, onchange }: Props = $props();

  const isWide = new MediaQuery('min-width: 1280px');
  const STEPS = new Map([
    ['ArrowUp', -1],
    ['ArrowDown', 1],
  ]);

  function moveByKey(event: KeyboardEvent, index: number) {
    const next = STEPS.has(event.key) && items[index + STEPS.get(event.key)!];
    if (!next) return;
    event.preventDefault();
    onchange(next.value);
  }

  function keepInView(button: HTMLElement) {
    button.scrollIntoView({ block: 'nearest' });
    if (button.parentElement!.contains(document.activeElement)) button.focus();
  }
</script>

{#if isWide.current}
  <div role="group" aria-label={label}>
    {#each items as item, index (item.value)}
      {#if item.group && item.group !== items[index - 1]?.group}<p class="eyebrow">{item.group}</p>{/if}
      <button
        aria-current={item.value === value}
        tabindex={item.value === value ? 0 : -1}
        onclick={() => onchange(item.value)}
        onkeydown={(event) => moveByKey(event, index)}
        {@attach item.value === value && keepInView}
      >
        <span class="name">{item.label}</span>
        {#if item.isEdited}<span class="edited" title="Edited"></span>{/if}
        <kbd>{item.hint}</kbd>
      </button>
    {/each}
  </div>
{:else}
  <Select
    aria-label={label}
    style="flex: 1 1 120px; max-width: 260px"
    {value}
    options={items.map((item) => ({ ...item, label: `${item.label} ${item.hint}` }))}
    {onchange}
  />
{/if}

<style>
  div {
    flex: 1;
    margin: 0 -12px;
    padding: 2px 6px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .eyebrow {
    margin: 12px 6px 4px;
  }

  .eyebrow:first-child {
    margin-top: 0;
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    padding: 3px 6px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: var(--soft);
    white-space: nowrap;
    cursor: pointer;
  }

  button:hover {
    background: var(--raised);
  }

  button[aria-current='true'] {
    background: var(--hover);
    color: var(--text);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .edited {
    flex: none;
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--accent);
  }

  kbd {
    margin-left: auto;
  }

  [aria-current='true'] kbd {
    color: var(--accent);
  }
</style>

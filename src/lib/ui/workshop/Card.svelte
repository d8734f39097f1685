<!-- @component The fields of one thing in a list, under its name and a button that removes it. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { keepingFocus } from './focus';

  interface Props {
    title: string;
    note?: string;
    color?: string;
    isSelected?: boolean;
    onselect?: () => void;
    onremove: () => void;
    children: Snippet;
  }

  const {
    title,
    note,
    color = 'var(--line-strong)',
    isSelected,
    onselect,
    onremove,
    children,
  }: Props = $props();
</script>

<div
  role="group"
  aria-label={title}
  class={['item', { selected: isSelected }]}
  style:--color={color}
  onfocusin={onselect}
>
  <div class="title">
    <h3>{title}</h3>
    <span class="muted">{note}</span>
    <button class="button quiet icon" aria-label="Remove {title}" onclick={keepingFocus(onremove)}>
      <Trash />
    </button>
  </div>
  {@render children()}
</div>

<style>
  .item {
    padding: 2px 4px 8px 10px;
    border-left: 3px solid var(--color);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .selected {
    box-shadow: 0 0 0 1px var(--color);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  span {
    flex: 1;
    font-size: 12px;
  }
</style>

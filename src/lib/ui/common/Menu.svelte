<!-- @component A button that opens a short list of commands. -->
<script lang="ts" module>
  export interface MenuItem {
    label: string;
    run: () => void;
    /** Shown at the right, such as the key that does the same. */
    hint?: string;
    disabled?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    items: readonly MenuItem[];
    /** The face of the button. */
    children: Snippet;
  }

  const { items, children, ...attributes }: Props = $props();

  const GAP = 4;
  const id = $props.id();
  let button: HTMLButtonElement;
  let list: HTMLElement;

  /** Opens toward the middle of the window, where there is most room. */
  function place() {
    const { top, bottom, left, right } = button.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const [isLow, isRight] = [top > clientHeight / 2, right > clientWidth / 2];
    list.style.top = isLow ? 'auto' : `${bottom + GAP}px`;
    list.style.bottom = isLow ? `${clientHeight - top + GAP}px` : 'auto';
    list.style.left = isRight ? 'auto' : `${left}px`;
    list.style.right = isRight ? `${clientWidth - right}px` : 'auto';
  }

  const choices = () => [...list.querySelectorAll<HTMLElement>('button:enabled')];

  function moveByKey(event: KeyboardEvent) {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    event.stopPropagation();
    const next = choices().indexOf(event.target as HTMLElement) + (event.key === 'ArrowDown' ? 1 : -1);
    choices()
      .at(next % choices().length)
      ?.focus();
  }
</script>

<button bind:this={button} class="button" popovertarget={id} aria-haspopup="menu" {...attributes}>
  {@render children()}
</button>
<div
  bind:this={list}
  {id}
  popover
  role="menu"
  tabindex="-1"
  onbeforetoggle={place}
  ontoggle={({ newState }) => newState === 'open' && choices()[0]?.focus()}
  onkeydown={moveByKey}
>
  {#each items as { label, run, hint, disabled } (label)}
    <button
      role="menuitem"
      {disabled}
      onclick={() => {
        list.hidePopover();
        run();
      }}
    >
      {label}
      {#if hint}<kbd>{hint}</kbd>{/if}
    </button>
  {/each}
</div>

<style>
  [popover] {
    min-width: 150px;
    max-height: 48vh;
    margin: 0;
    padding: 4px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    color: var(--text);
    box-shadow: 0 10px 30px #0009;
  }

  [role='menuitem'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 20px;
    width: 100%;
    padding: 6px 10px;
    border: 0;
    border-radius: 4px;
    background: none;
    text-align: left;
    cursor: pointer;
  }

  [role='menuitem']:hover {
    background: var(--hover);
  }

  [role='menuitem']:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
</style>

<!-- @component A button that opens a short list of commands. -->
<script lang="ts" module>
  export interface MenuItem {
    label: string;
    run: () => void;
    /** The key that does the same. */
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
  /** A closed menu holds nothing, so it costs nothing to keep up to date. */
  let isOpen = $state(false);

  const choices = () => [...list.querySelectorAll<HTMLElement>('button:enabled')];

  /** Opens toward the middle of the window, where there is most room, and never past its sides. */
  function place() {
    const { top, bottom, left, right } = button.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const isLow = top > clientHeight / 2;
    const wanted = right > clientWidth / 2 ? right - list.offsetWidth : left;
    list.style.left = `${Math.max(GAP, Math.min(wanted, clientWidth - list.offsetWidth - GAP))}px`;
    list.style.top = isLow ? 'auto' : `${bottom + GAP}px`;
    list.style.bottom = isLow ? `${clientHeight - top + GAP}px` : 'auto';
    list.style.maxHeight = `${(isLow ? top : clientHeight - bottom) - 2 * GAP}px`;
  }

  async function toggling({ newState }: ToggleEvent) {
    isOpen = newState === 'open';
    if (!isOpen) return;
    // It has a size once it is shown, which is before the next frame.
    await new Promise(requestAnimationFrame);
    place();
  }

  function moveByKey(event: KeyboardEvent) {
    if (event.key === 'Tab') return list.hidePopover();
    const all = choices();
    const at = all.indexOf(event.target as HTMLElement);
    const targets: Record<string, number> = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    all.at(targets[event.key] % all.length)?.focus();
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
  onbeforetoggle={toggling}
  ontoggle={() => isOpen && choices()[0]?.focus()}
  onkeydown={moveByKey}
>
  {#each isOpen ? items : [] as { label, run, hint, disabled }, index (index)}
    <button
      role="menuitem"
      {disabled}
      onclick={() => {
        const chosen = run;
        list.hidePopover();
        chosen();
      }}
    >
      {label}
      {#if hint}<kbd class="for-keyboard">{hint}</kbd>{/if}
    </button>
  {/each}
</div>

<style>
  [popover] {
    right: auto;
    width: max-content;
    min-width: 150px;
    max-width: min(420px, 100vw - 8px);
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
    align-items: center;
    justify-content: space-between;
    gap: 20px;
    width: 100%;
    min-height: var(--control);
    padding: 6px 10px;
    border: 0;
    border-radius: 4px;
    background: none;
    outline-offset: -2px;
    overflow-wrap: anywhere;
    text-align: left;
    cursor: pointer;
  }

  kbd {
    flex: none;
  }

  [role='menuitem']:hover {
    background: var(--hover);
  }

  [role='menuitem']:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
</style>

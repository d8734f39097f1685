<!-- @component A modal dialog, open for as long as it is mounted: put it in an `{#if}` that `onclose` ends. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Toaster from './Toaster.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** In pixels; less on a narrow screen. */
    width?: number;
    children: Snippet;
    /** Buttons for the foot. Call `close` so that focus returns to where it was. */
    actions?: Snippet<[close: () => void]>;
  }

  const { title, onclose, width = 460, children, actions }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  const close = () => dialog.close();

  /** A dialog that is unmounted without being closed gives the focus back too. */
  function show(element: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement;
    element.showModal();
    return () => document.activeElement === document.body && opener.focus({ preventScroll: true });
  }
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  closedby="any"
  style:width="{width}px"
  {onclose}
  {@attach show}
>
  <h2 {id}>{title}</h2>
  <!-- Or else a long dialog would open with the focus on its scroller. -->
  <div class="content" tabindex="-1">{@render children()}</div>
  {#if actions}
    <div class="actions">{@render actions(close)}</div>
  {/if}
  <button class="button quiet icon close" aria-label="Close" onclick={close}><X /></button>
  <Toaster />
</dialog>

<style>
  dialog {
    --margin: 18px;
    flex-direction: column;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: var(--margin) 0 calc(var(--margin) - 4px);
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 20px 60px #000a;
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: #05060ab0;
  }

  h2 {
    flex: none;
    max-height: 3lh;
    margin: 0 56px 10px var(--margin);
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  /* Only this scrolls, so the title and the buttons stay in reach. */
  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    position: relative;
    outline: none;
    padding: 4px var(--margin);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px var(--margin) 4px;
  }

  .close {
    position: absolute;
    top: calc(var(--margin) + 11px - var(--control) / 2);
    right: calc(var(--margin) - 6px);
  }

  @media (max-width: 520px), (max-height: 500px) {
    dialog {
      --margin: 12px;
    }
  }
</style>

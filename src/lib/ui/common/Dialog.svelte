<!-- @component A modal dialog, open for as long as it is mounted: put it in an `{#if}` that `onclose` ends. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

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
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  closedby="any"
  style:width="{width}px"
  {onclose}
  {@attach (element) => element.showModal()}
>
  <h2 {id}>{title}</h2>
  <div class="content">{@render children()}</div>
  {#if actions}
    <div class="actions">{@render actions(close)}</div>
  {/if}
  <button class="button quiet icon close" aria-label="Close" onclick={close}><X /></button>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 20px);
    padding: 18px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 20px 60px #000a;
  }

  dialog::backdrop {
    background: #05060ab0;
  }

  h2 {
    margin: 0 32px 14px 0;
    overflow-wrap: anywhere;
  }

  .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
    margin-top: 16px;
  }

  .close {
    position: absolute;
    top: 14px;
    right: 12px;
  }
</style>

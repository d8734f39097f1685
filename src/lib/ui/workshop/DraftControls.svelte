<!-- @component What is done to a draft as a whole: undo, play, export, save, revert and delete. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { removeDraft, requireDraft, type Draft } from '$lib/browser/drafts';
  import { Folder } from '$lib/browser/drafts/folder';
  import { changedPaths, changesBetween } from '$lib/workshop/edit/files';
  import Dialog from '../common/Dialog.svelte';
  import HeaderControls from '../common/HeaderControls.svelte';
  import Menu from '../common/Menu.svelte';
  import { reportingErrors } from '../common/toasts.svelte';
  import { Saver } from './saver.svelte';

  const { draft, onplay }: { draft: Draft; onplay: () => Promise<void> } = $props();

  const MOST_LISTED = 8;

  const saver = $derived(new Saver(draft));
  const isEdited = $derived(changedPaths(draft.source, draft.files).length > 0);
  let isDeleting = $state(false);

  const items = $derived([
    ...(Folder.isOffered
      ? [{ label: 'Save to a folder…', run: () => reportingErrors(() => saver.toFolder()) }]
      : []),
    { label: 'Frame data', run: () => goto(resolve(`/frames/?character=${encodeURIComponent(draft.id)}`)) },
    {
      label: 'Revert all edits',
      disabled: !isEdited,
      run: () => draft.change((files) => changesBetween(files, draft.source)),
    },
    { label: 'Delete this draft…', run: () => (isDeleting = true) },
  ]);

  async function remove() {
    await draft.settled();
    await removeDraft(requireDraft(draft.id));
    await goto(resolve('/workshop/'));
  }

  function travelByKey(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    if ((event.target as Element).closest('dialog')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) draft.history.redo();
    else draft.history.undo();
  }
</script>

<svelte:window
  onkeydown={travelByKey}
  onbeforeunload={(event) => draft.rescue() || event.preventDefault()}
  onpagehide={() => draft.rescue()}
/>
<svelte:document onvisibilitychange={() => document.hidden && draft.rescue()} />

<HeaderControls>
  <button
    class="button icon"
    aria-label="Undo"
    title="Undo (Ctrl+Z)"
    disabled={!draft.history.canUndo}
    onclick={() => draft.history.undo()}
  >
    <Undo />
  </button>
  <button
    class="button icon"
    aria-label="Redo"
    title="Redo (Ctrl+Y)"
    disabled={!draft.history.canRedo}
    onclick={() => draft.history.redo()}
  >
    <Redo />
  </button>
  <Menu {items} class="button icon" aria-label="More"><Ellipsis /></Menu>
  <button class="button" onclick={() => reportingErrors(onplay)}>Play in the room</button>
  <button class="button primary" onclick={() => reportingErrors(() => saver.toZip())}>Export zip</button>
</HeaderControls>

{#if saver.doubt}
  {const { folder, plan } = $derived(saver.doubt)}
  <Dialog title="Replace files in “{folder.name}”?" onclose={() => (saver.doubt = null)}>
    <p>These files are in the folder already, and hold something that this draft never did:</p>
    <ul class="mono">
      {#each plan.foreign.slice(0, MOST_LISTED) as path (path)}<li>{path}</li>{/each}
      {#if plan.foreign.length > MOST_LISTED}<li>and {plan.foreign.length - MOST_LISTED} more</li>{/if}
    </ul>
    {#snippet actions(close)}
      <button class="button" onclick={close}>Cancel</button>
      <button class="button danger" onclick={() => reportingErrors(() => saver.insist())}>
        Replace them
      </button>
    {/snippet}
  </Dialog>
{/if}

{#if isDeleting}
  <Dialog title="Delete the draft of {draft.character.data.name}?" onclose={() => (isDeleting = false)}>
    <p>Its edits are lost for good, unless you have exported them.</p>
    {#snippet actions(close)}
      <button class="button" onclick={close}>Keep it</button>
      <button class="button danger" onclick={() => reportingErrors(remove)}>Delete</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>

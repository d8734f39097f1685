<!-- @component Takes files by button, or by a drop anywhere on the page. -->
<script lang="ts">
  import { droppedFiles, pickedFiles } from '$lib/browser/library/gather';
  import { importing } from '$lib/browser/library/importing.svelte';
  import { notify } from '$lib/ui/common/toasts.svelte';
  import FolderDown from '@lucide/svelte/icons/folder-down';
  import ImportStatus from './ImportStatus.svelte';
  import { receive } from './receiving';

  let folderInput: HTMLInputElement;
  let filesInput: HTMLInputElement;
  let dragging = $state(false);

  importing.prepare();

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) receive([...input.files], () => pickedFiles(input.files!));
    // Otherwise picking the same folder again is no change.
    input.value = '';
  }

  function draggedOver(event: DragEvent) {
    dragging = hasFiles(event);
    if (dragging) event.preventDefault();
  }

  function dropped(event: DragEvent) {
    dragging = false;
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (importing.busy) notify('Another import is under way. Drop these again when it ends.');
    else receive([...event.dataTransfer!.files], () => droppedFiles(event.dataTransfer!));
  }
</script>

<svelte:window ondragover={draggedOver} ondragleave={() => (dragging = false)} ondrop={dropped} />

<div class={['zone', { dragging }]}>
  <FolderDown />
  <p class="lead">Drop a folder or a zip</p>
  <p class="muted">
    A whole Little Fighter 2 game, a mod, one add-on character, or FOITIN character folders. Nothing is
    uploaded.
  </p>
  <div class="buttons">
    <button class="button primary" disabled={importing.busy} onclick={() => folderInput.click()}>
      Choose a folder
    </button>
    <button class="button" disabled={importing.busy} onclick={() => filesInput.click()}>
      Choose a zip or files
    </button>
  </div>
  <input bind:this={folderInput} type="file" webkitdirectory hidden onchange={picked} />
  <input bind:this={filesInput} type="file" multiple hidden onchange={picked} />
</div>

<ImportStatus />

<style>
  .zone {
    display: grid;
    justify-items: center;
    gap: 6px;
    padding: 24px 14px;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    text-align: center;
  }

  .zone.dragging {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 8%, var(--bg));
  }

  .zone > :global(svg) {
    width: 30px;
    height: 30px;
    color: var(--accent);
    stroke-width: 1.5;
  }

  .lead {
    font-size: 15px;
    font-weight: 600;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin-top: 10px;
  }
</style>

<!-- @component Makes a character of folders of rendered frames. It packs again whenever a choice changes. -->
<script lang="ts">
  import { pickedFiles } from '$lib/browser/library/gather';
  import { Job } from '$lib/browser/pipeline/job.svelte';
  import { nameUploads, type Upload } from '$lib/library/upload';
  import { rewriting, withChanges, type Files } from '$lib/workshop/edit/files';
  import { listingOfDraft } from '$lib/workshop/edit/foitin/folder';
  import { setJson } from '$lib/workshop/edit/json';
  import { HEIGHTS, LONGEST_NAME } from '$lib/workshop/pipeline/design';
  import type { Packed } from '$lib/workshop/pipeline/pack';
  import { moveNamesIn, stillsOf } from '$lib/workshop/pipeline/stills';
  import Field from '../../common/Field.svelte';
  import FileButton from '../../common/FileButton.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import Select from '../../common/Select.svelte';
  import MakerDialog from './MakerDialog.svelte';
  import { namesOf } from './naming';
  import Preview from './Preview.svelte';

  const { oncreate, onclose }: { oncreate(files: Files): Promise<void>; onclose(): void } = $props();

  const RATES = [0, 12, 15, 20, 24, 30, 60].map((value) => ({
    value,
    label: value ? `${value} fps` : 'Fit each clip',
  }));

  let folderInput: HTMLInputElement;
  let uploads = $state.raw<Upload[]>([]);
  let name = $state('');
  let isScaled = $state(false);
  let height = $state(HEIGHTS.usual);
  let fps = $state(0);
  let realign = $state(false);
  let chosen = $state('idle');

  const packing = new Job<Packed>();
  packing.follow(() => {
    const request = { ...namesOf('fighter'), height: isScaled ? height : undefined, fps, realign };
    const files = uploads;
    packing.result = undefined;
    return files.length > 0 ? (pipeline, onProgress) => pipeline.pack(files, request, onProgress) : undefined;
  });

  const packed = $derived(packing.isRunning ? undefined : packing.result);
  const moves = $derived(packed ? moveNamesIn(packed.files) : []);
  const move = $derived(moves.includes(chosen) ? chosen : moves[0]);

  function take(files: Iterable<File>) {
    uploads = pickedFiles(files);
    name = nameUploads(uploads)
      .replace(/\.zip$/i, '')
      .toUpperCase()
      .slice(0, LONGEST_NAME);
    // Otherwise picking the same folder again is no change.
    folderInput.value = '';
  }

  /** The name is set last, so that typing it does not pack everything again. */
  async function make(): Promise<Files> {
    const { files } = packed!;
    const named = (text: string) =>
      Object.entries(namesOf(name)).reduce((next, [key, value]) => setJson(next, [key], value), text);
    return withChanges(files, rewriting(listingOfDraft(files.keys()).manifest!, named)(files));
  }
</script>

<MakerDialog
  title="Pack frames"
  job={packing}
  doing="Packing"
  isReady={packed !== undefined && name.trim() !== ''}
  {make}
  {oncreate}
  {onclose}
>
  <p class="muted">
    Give each clip a folder of PNG or WebP frames that face right: <span class="mono">idle/1.png</span>,
    <span class="mono">jab/1.png</span>. Your files are only read.
  </p>
  <div class="buttons">
    <button class="button" onclick={() => folderInput.click()}>Choose a folder</button>
    <FileButton accept=".zip" onfile={(file) => take([file])}>Choose a zip</FileButton>
    <input
      bind:this={folderInput}
      type="file"
      webkitdirectory
      hidden
      onchange={() => take(folderInput.files!)}
    />
  </div>
  <Field label="Name"><input bind:value={name} maxlength={LONGEST_NAME} /></Field>
  <Field label="Frame rate"><Select value={fps} options={RATES} onchange={(value) => (fps = value)} /></Field>
  <Field label="Line frames up by their outlines"><input type="checkbox" bind:checked={realign} /></Field>
  <Field label="Scale to a height"><input type="checkbox" bind:checked={isScaled} /></Field>
  {#if isScaled}
    <Field label="Height in pixels">
      <NumberInput
        value={height}
        min={HEIGHTS.least}
        max={HEIGHTS.most}
        onchange={(value) => (height = value)}
      />
    </Field>
  {/if}
  <div role="status">
    {#if packed}
      <p class="good">
        {moves.length} moves, on a canvas of {packed.canvas.width} × {packed.canvas.height} px.
      </p>
      <ul>
        {#each packed.notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    {/if}
  </div>

  {#snippet preview()}
    <Preview
      stills={packed && stillsOf(packed.files, move)}
      label="The packed {move}"
      empty={packing.isRunning ? 'Packing…' : 'Choose your frames to see them here.'}
    />
    {#if packed}
      <Field label="Show">
        <Select
          value={move}
          options={moves.map((value) => ({ value, label: value }))}
          onchange={(value) => (chosen = value)}
        />
      </Field>
    {/if}
  {/snippet}
</MakerDialog>

<style>
  .buttons {
    display: flex;
    gap: 8px;
    margin: 4px 0;
  }

  ul {
    margin: 6px 0 0;
    padding-left: 18px;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
</style>

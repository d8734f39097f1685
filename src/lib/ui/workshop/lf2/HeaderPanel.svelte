<!-- @component What a file says before its frames: its own numbers, its sheets, and a weapon's strengths. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { reportingErrors } from '../../common/toasts.svelte';
  import Card from '../Card.svelte';
  import { pickPictures } from '../picking';
  import type { Lf2Editor } from './editor.svelte';
  import Numbers from './Numbers.svelte';

  const { editor }: { editor: Lf2Editor } = $props();

  const { strengths } = $derived(editor.object);

  function noteOn(index: number): string {
    const cellsBefore = (end: number) =>
      editor.sheets.slice(0, end).reduce((sum, { row, col }) => sum + row * col, 0);
    const [first, last] = [cellsBefore(index), cellsBefore(index + 1) - 1];
    const pics = first <= last ? `pic ${first}-${last}` : 'no cells';
    return editor.sheets[index].image ? pics : `${pics}; its picture is absent`;
  }

  const choose = (index?: number) =>
    reportingErrors(async () => {
      const [picture] = await pickPictures('.bmp,.png,.webp', false);
      if (picture) editor.takeSheet(picture, index);
    });
</script>

<div class="panel">
  <Numbers {editor} place="header" />

  <h2 class="eyebrow">Sheets</h2>
  {#each editor.sheets.keys() as sheet (sheet)}
    <Card title="Sheet {sheet + 1}" note={noteOn(sheet)} onremove={() => editor.removePart({ sheet })}>
      <Numbers {editor} place={{ sheet }} />
      <button class="button choose" onclick={() => choose(sheet)}>Choose a picture…</button>
    </Card>
  {/each}
  <button class="button" onclick={() => choose()}><Plus /> Add a sheet…</button>

  {#if !editor.isFighter || strengths.length > 0}
    <h2 class="eyebrow">Strength list</h2>
    {#each strengths as { entry: strength } (strength)}
      <Card
        title="Entry {strength}"
        note="for attacking: {strength}"
        onremove={() => editor.removePart({ strength })}
      >
        <Numbers {editor} place={{ strength }} />
      </Card>
    {/each}
    <button class="button" onclick={() => editor.addStrength()}><Plus /> Add an entry</button>
  {/if}
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  h2 {
    margin-top: 8px;
  }

  .choose {
    margin-top: 8px;
  }
</style>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { rowOf, type FrameRow } from '$lib/analysis/frame-table';
  import { toCsv, toMarkdown, toWiki } from '$lib/analysis/table-text';
  import { download } from '$lib/ui/common/files';
  import Menu from '$lib/ui/common/Menu.svelte';
  import type { Sheet } from './sheet';

  const { sheet }: { sheet: Sheet } = $props();
  const { entry, opponent, character } = $derived(sheet);

  const FORMATS = [
    // Without the byte-order mark, Excel takes the file for the system's own encoding.
    { label: 'CSV', extension: 'csv', type: 'text/csv', write: (rows: FrameRow[]) => `\uFEFF${toCsv(rows)}` },
    {
      label: 'JSON',
      extension: 'json',
      type: 'application/json',
      write: (rows: FrameRow[]) => JSON.stringify(rows, null, 2),
    },
    { label: 'Markdown', extension: 'md', type: 'text/markdown', write: toMarkdown },
    { label: 'MediaWiki', extension: 'txt', type: 'text/plain', write: toWiki },
  ];

  const exports = FORMATS.map(({ label, extension, type, write }) => ({
    label,
    run: () => download(`${entry.id}-frame-data.${extension}`, write(sheet.moves.map(rowOf)), type),
  }));
</script>

<div class="title">
  {#if entry.portrait}<img src={entry.portrait} alt="" style:--color={entry.color} />{/if}
  <div class="names">
    <h1>{entry.name} frame data</h1>
    <p class="muted">{character.ruleset.name} · against {opponent.name}</p>
  </div>
  <Menu items={exports}><Download /> Export</Menu>
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  img {
    width: 48px;
    height: 48px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--color) 25%, var(--bg));
    object-fit: cover;
  }

  .names {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>

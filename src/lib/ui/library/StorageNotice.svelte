<!-- @component Says what is not saved and why, offers the export, and goes on trying to save. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { keepTrying, saveNow } from '$lib/browser/storage/retry';
  import { foundUnreadable, storageStatus } from '$lib/browser/storage/status';
  import { stalledBatches } from '$lib/browser/storage/unsaved';
  import { getAbortSignal } from 'svelte';
  import { backingUp } from './backing-up.svelte';
  import { describeRecords, isDeliberate } from './kinds';

  const CAUSES = {
    denied: 'This browser does not let Framelab save.',
    full: 'Browser storage is full. Remove something in the Library to make room.',
    cleared: 'This site’s data was cleared, with any imported characters and replays.',
  };

  const unsaved = $derived($stalledBatches.flatMap(({ changes }) => [...changes]));
  const listed = $derived(describeRecords(unsaved));
  const isRefused = $derived($storageStatus === 'denied' || $storageStatus === 'full');

  $effect(() => void (isRefused && keepTrying(getAbortSignal())));
  // The Library has a section that says it.
  $effect(() => void ($foundUnreadable && page.route.id === '/library' && foundUnreadable.set(false)));

  function leaving(event: BeforeUnloadEvent) {
    const atRisk = $stalledBatches.filter((batch) => !backingUp.exported.includes(batch));
    if (atRisk.some(({ changes }) => [...changes].some(isDeliberate))) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={leaving} />

{#if $storageStatus !== 'saving'}
  <section aria-label="Storage warning">
    <p role="status">
      {CAUSES[$storageStatus]}
      {#if listed}
        <strong>Not saved, and lost when this tab closes: {listed}.</strong>
      {:else if isRefused}
        Your changes last until you close the tab.
      {/if}
    </p>
    {#if listed}
      <button class="button" onclick={() => backingUp.save()}>{backingUp.doing ?? 'Export my work'}</button>
    {/if}
    {#if $storageStatus !== 'denied'}
      <button class="button" onclick={saveNow}>{listed ? 'Save again' : 'Dismiss'}</button>
    {/if}
  </section>
{/if}
{#if $foundUnreadable}
  <section aria-label="Unreadable work">
    <p role="status">Some stored work could not be read. It has been kept as it is.</p>
    <a class="button" href={resolve('/library/')}>Export it in the Library</a>
    <button class="button" onclick={() => foundUnreadable.set(false)}>Dismiss</button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 6px 16px;
    background: color-mix(in srgb, var(--accent) 14%, var(--bg));
    color: var(--accent);
  }

  p {
    flex: 1 1 320px;
  }

  strong {
    font-weight: 600;
  }
</style>

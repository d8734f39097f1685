<!-- @component What the browser keeps, how safe it is there, and the backup. -->
<script lang="ts">
  import { storageStatus } from '$lib/browser/storage';
  import { ARCHIVES } from '$lib/replay/archive';
  import FileButton from '../common/FileButton.svelte';
  import { backingUp } from './backing-up.svelte';
  import type { Holdings } from './holdings.svelte';
  import RestoreDialog from './RestoreDialog.svelte';
  import { megabytes } from './wording';

  const { holdings }: { holdings: Holdings } = $props();

  const { contents, space, isPersistent } = $derived(holdings);
  const isAllowed = $derived($storageStatus !== 'denied');
  let wasDeclined = $state(false);
</script>

<section class="card" aria-labelledby="storage">
  <h2 id="storage">Stored work</h2>
  <p>{contents === undefined ? 'Counting…' : `${contents || 'Nothing yet'}.`}</p>
  {#if isAllowed && space}
    <p class="muted">{megabytes(space.usage ?? 0)} used, with the lab’s own files.</p>
  {/if}
  {#if isAllowed && isPersistent}
    <p class="good">Storage is persistent: the browser keeps it until you clear it.</p>
  {:else if isAllowed && contents !== undefined}
    <p class="muted" role="status">
      Storage is not persistent: the browser may clear it when the disk runs low.
      {#if wasDeclined}It declined. Installing or bookmarking the lab may change its mind.{/if}
    </p>
    {#if isPersistent === false}
      <button class="button" onclick={async () => (wasDeclined = !(await holdings.persist()))}>
        Ask the browser to keep it
      </button>
    {/if}
  {/if}

  <h3>Backup</h3>
  <p class="muted">One file holds all of it. Restoring it deletes nothing.</p>
  <div class="buttons">
    <button class="button" onclick={() => backingUp.save()}>Export everything</button>
    <FileButton accept={ARCHIVES.backup.extension} onfile={(file) => backingUp.check(file)}>
      Restore a backup
    </FileButton>
  </div>
  {#if backingUp.doing}<p role="status">{backingUp.doing}</p>{/if}
</section>

{#if backingUp.pending}
  <RestoreDialog {...backingUp.pending} onclose={() => (backingUp.pending = null)} />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 14px;
    overflow-wrap: anywhere;
  }

  h3 {
    margin-top: 8px;
    font-size: 13px;
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: 4px;
  }
</style>

<!-- @component Offers the stored records that are out of use. -->
<script lang="ts">
  import { discard, exportAsJson, type OutOfUse } from '$lib/browser/storage/set-aside';
  import Dialog from '../common/Dialog.svelte';
  import { download } from '../common/files';
  import { reportingErrors } from '../common/toasts.svelte';
  import { describeRecords } from './kinds';

  const { records }: { records: OutOfUse[] } = $props();

  const REASONS: [OutOfUse['reason'], string][] = [
    ['damaged', 'Damaged'],
    ['later', 'From a later version of Framelab'],
    ['replaced', 'Replaced by a backup'],
  ];

  const described = (some: OutOfUse[]) =>
    describeRecords(some.map(({ kind, id }) => ({ key: [kind, id], stored: true })));

  let isConfirming = $state(false);

  const save = () =>
    reportingErrors(async () => download('framelab-set-aside.json', await exportAsJson(records)));
</script>

<section class="card" aria-labelledby="set-aside">
  <div>
    <h2 id="set-aside">Set aside</h2>
    {#each REASONS as [reason, label] (reason)}
      {const some = $derived(records.filter((record) => record.reason === reason))}
      {#if some.length > 0}<p>{label}: {described(some) || 'the files of a draft'}.</p>{/if}
    {/each}
    <p class="muted">Nothing was deleted or overwritten.</p>
  </div>
  <button class="button" onclick={save}>Export</button>
  <button class="button quiet" onclick={() => (isConfirming = true)}>Delete</button>
</section>

{#if isConfirming}
  <Dialog title="Delete what is set aside?" onclose={() => (isConfirming = false)}>
    <p>This frees its space, and cannot be undone. Export it first if you may want it.</p>
    {#snippet actions(close)}
      <button class="button" onclick={close}>Keep</button>
      <button class="button danger" onclick={() => discard(records).then(close)}>Delete</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 14px;
    box-shadow: 3px 0 var(--accent) inset;
  }

  div {
    flex: 1 1 240px;
  }
</style>

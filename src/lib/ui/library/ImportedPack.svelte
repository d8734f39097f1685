<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { readProblems, type StoredPack } from '$lib/browser/library/packs';
  import Dialog from '$lib/ui/common/Dialog.svelte';
  import { notify } from '$lib/ui/common/toasts.svelte';
  import Trash from '@lucide/svelte/icons/trash';
  import Collection from './Collection.svelte';
  import ProblemList from './ProblemList.svelte';
  import { count, dayOf, megabytes } from './wording';

  const { pack }: { pack: StoredPack } = $props();

  const entries = $derived(roster.entries.filter((entry) => entry.pack === pack.id));
  const notes = $derived([megabytes(pack.bytes), `imported ${dayOf(pack.imported)}`]);
  let confirming = $state(false);

  async function remove() {
    const { id, name } = pack;
    await roster.removePack(id);
    notify(`Removed ${name}.`);
  }
</script>

<Collection title={pack.name} {notes} {entries} tally={pack.problems}>
  {#snippet actions()}
    <button class="button quiet" aria-label="Remove {pack.name}" onclick={() => (confirming = true)}>
      <Trash /> Remove
    </button>
  {/snippet}
  {#await readProblems(pack) then problems}
    <ProblemList {problems} />
  {:catch error}
    <p class="bad">{error.message}</p>
  {/await}
</Collection>

{#if confirming}
  <Dialog title="Remove {pack.name}?" onclose={() => (confirming = false)}>
    <p>
      This takes {count(entries.length, 'character')} out of this browser. Your own files are not touched, so you
      can import them again.
    </p>
    {#snippet actions(close)}
      <button class="button" onclick={close}>Keep</button>
      <button class="button danger" onclick={remove}>Remove</button>
    {/snippet}
  </Dialog>
{/if}

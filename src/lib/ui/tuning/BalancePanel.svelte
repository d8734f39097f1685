<!-- @component Every check on a draft: those that read its files, images included, and those that play it. -->
<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import { findCharacters } from '$lib/library/scan';
  import { treeOfFiles } from '$lib/workshop/edit/files';
  import { untrack } from 'svelte';
  import ProblemList from '../library/ProblemList.svelte';
  import Balance from './Balance.svelte';

  const { draft }: { draft: Draft } = $props();

  // Once for each reading of the draft, and not for each step of a drag.
  const reading = $derived.by(() => {
    void draft.problems;
    return findCharacters(treeOfFiles(untrack(() => draft.files)), { only: draft.path || undefined });
  });
</script>

<div class="panel">
  <h2 class="eyebrow">In play</h2>
  <Balance character={draft.character} />
  <h2 class="eyebrow">In the files</h2>
  {#await reading then { problems }}
    {#if problems.length > 0}<ProblemList {problems} />{:else}<p class="good">No problem was found.</p>{/if}
  {/await}
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  h2:not(:first-child) {
    margin-top: 8px;
  }
</style>

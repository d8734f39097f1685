<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { importing } from '$lib/browser/library/importing.svelte';
  import ProblemList from './ProblemList.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';
  import { count } from './wording';

  const state = $derived(importing.state);
  const pack = $derived(state.kind === 'done' && roster.packs.find(({ id }) => id === state.pack));
</script>

{#if state.kind === 'reading' || state.kind === 'saving'}
  <div class="card">
    <div class="row">
      <p class="step">{state.step}</p>
      <button class="button" disabled={state.kind === 'saving'} onclick={() => importing.dismiss()}>
        Cancel
      </button>
    </div>
    {#if state.share === null}
      <progress aria-label="Importing"></progress>
    {:else}
      <progress aria-label="Importing" value={state.share}></progress>
    {/if}
  </div>
{:else if state.kind === 'choosing'}
  <ReplaceDialog pack={state.pack} earlier={state.earlier} />
{:else if state.kind === 'failed'}
  <div class="card" role="alert">
    <div class="row">
      <h2 class="bad">Nothing was imported</h2>
      <button class="button quiet" onclick={() => importing.dismiss()}>Dismiss</button>
    </div>
    <ProblemList problems={state.problems} />
  </div>
{:else if pack}
  <p class="card good" role="status">
    Imported {count(pack.characters.length, 'character')} from {pack.name}.
  </p>
{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }

  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }

  .step {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  progress {
    width: 100%;
  }
</style>

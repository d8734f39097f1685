<!-- @component How far a search has got, and whether its results are the last word. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Run } from '$lib/browser/analysis';

  const { run, onlonger }: { run: Run<'combos'>; onlonger: () => void } = $props();

  const VERDICTS = {
    running: 'Searching…',
    finished: 'Some combos were left out, so there may be better ones.',
    'out of time': 'Out of time: these are the best so far.',
    stopped: 'Stopped: these are the best so far.',
  };

  const { status, result } = $derived(run);
  const isComplete = $derived(result?.complete === true);
  const count = (amount: number) => amount.toLocaleString('en');
</script>

<div class="status">
  {#if status === 'failed'}
    <p class="bad" role="alert">{run.error}</p>
  {:else}
    <p role="status" class={{ good: isComplete, running: status === 'running' }}>
      {#if isComplete}<CircleCheck />{:else if status === 'running'}<LoaderCircle />{:else}<TriangleAlert
        />{/if}
      {isComplete ? 'The search was complete.' : VERDICTS[status]}
    </p>
    {#if result && result.searched > 1}
      <span class="muted">
        {count(result.searched)} situations{result.waiting > 0 ? ` · ${count(result.waiting)} waiting` : ''}
      </span>
    {/if}
    {#if status !== 'finished'}
      <!-- One button, so that the focus stays on it. -->
      <button class="button" onclick={() => (status === 'running' ? run.stop() : onlonger())}>
        {status === 'running' ? 'Stop' : 'Search longer'}
      </button>
    {/if}
  {/if}
</div>

<style>
  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
    min-height: 30px;
  }

  p {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
  }

  .button {
    margin-left: auto;
  }

  .running :global(svg) {
    animation: spin 1s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>

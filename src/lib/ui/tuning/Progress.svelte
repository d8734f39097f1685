<!-- @component How far a job of the analysis worker has got, for as long as it has not ended well. -->
<script lang="ts">
  import type { Run } from '$lib/browser/analysis';

  const { run, label }: { run: Run<'patch'> | Run<'balance'> | null; label: string } = $props();
</script>

{#if run?.status === 'failed'}
  <p class="bad" role="alert">{run.error}</p>
{:else if run?.status !== 'finished'}
  <label class="muted">{label} <progress value={run?.result?.progress ?? 0}></progress></label>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
</style>

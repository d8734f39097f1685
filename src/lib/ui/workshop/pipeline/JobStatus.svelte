<!-- @component A running job's progress and a way to cancel it, or why it failed. -->
<script lang="ts">
  import type { Job } from '$lib/browser/pipeline/job.svelte';

  const { job, label }: { job: Job<unknown>; label: string } = $props();
</script>

{#if job.share !== null}
  <div>
    <span>{label}</span>
    <progress aria-label={label} value={job.share}></progress>
    <button class="button" onclick={() => job.cancel()}>Cancel</button>
  </div>
{:else if job.error}
  <p class="bad" role="alert">{job.error}</p>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  progress {
    flex: 1;
    min-width: 0;
  }

  p {
    overflow-wrap: anywhere;
  }

  p::first-letter {
    text-transform: uppercase;
  }
</style>

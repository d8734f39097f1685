<!-- @component What the reader says of the draft's files. Errors are always in view. -->
<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import { describeProblem, isError } from '$lib/game/problem';
  import ProblemList from '../library/ProblemList.svelte';
  import { count } from '../library/wording';

  const { draft }: { draft: Draft } = $props();

  const error = $derived(draft.problems.find(isError));
</script>

<section aria-label="Problems">
  <p class="error" role="alert">
    {#if error}
      <strong class="bad">The game plays the last good version.</strong>
      {describeProblem(error)}
    {/if}
  </p>
  {#if draft.problems.length > (error ? 1 : 0)}
    <details>
      <summary>{count(draft.problems.length, error ? 'problem' : 'warning')}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div tabindex="0" role="group" aria-label="List of problems">
        <ProblemList problems={draft.problems} />
      </div>
    </details>
  {:else if !error}
    <p class="muted">No problems.</p>
  {/if}
</section>

<style>
  section {
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  summary {
    color: var(--accent);
    cursor: pointer;
  }

  details div {
    max-height: 120px;
    margin-top: 6px;
    overflow-y: auto;
  }
</style>

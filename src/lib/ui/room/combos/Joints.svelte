<!-- @component A typed combo, move by move: each joint's window, or the move that fails. -->
<script lang="ts">
  import { describeJoint, describeWindow, writeStep } from '$lib/lab/combo/wording';
  import type { Step } from '$lib/lab/notation';
  import type { Performance } from '$lib/lab/perform';

  const { steps, performance }: { steps: readonly Step[]; performance: Performance } = $props();

  const { timings, failure } = $derived(performance);
</script>

<ol aria-label="Moves">
  {#each steps.slice(0, failure ? failure.index + 1 : undefined) as step, index (index)}
    {const timing = $derived(timings.at(index))}
    {const fails = $derived(index === failure?.index)}
    <li class={{ fails }}>
      <code>{writeStep(step)}</code>
      <span class="muted">
        {index > 0 ? describeJoint(step) : ''}
        {#if timing && timing.action !== step.action}comes out as {timing.action.notation}{/if}
      </span>
      {#if fails}
        <span class="bad">fails</span>
      {:else if timing && index > 0}
        <span>{describeWindow(timing)}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 4px 0;
    border-radius: var(--radius);
    background: var(--panel);
  }

  li {
    display: flex;
    gap: 8px;
    padding: 1px 9px;
  }

  code {
    min-width: 66px;
    color: var(--accent);
  }

  .muted {
    flex: 1;
  }

  .fails {
    box-shadow: inset 2px 0 var(--bad);
  }

  .fails code {
    color: var(--bad);
  }
</style>

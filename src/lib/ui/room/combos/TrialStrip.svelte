<!-- @component The running trial, over the stage: its moves, and the verdict on the last attempt. -->
<script lang="ts">
  import { writeJoint, writeStep } from '$lib/lab/combo/wording';
  import { rateOf } from '$lib/lab/trial/record';
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Room } from '../room.svelte';
  import type { TrialRun } from './run.svelte';

  const { room, run }: { room: Room; run: TrialRun } = $props();

  const { steps, trial } = $derived(run.drill);
  const { verdict } = $derived(run);
  const done = $derived(run.progress.done);
  const isIdle = $derived(run.progress.moves.length === 0);
  const rate = $derived(rateOf(run.verdicts));

  $effect(() => {
    void [room.playback.timeline, room.playback.tick];
    untrack(() => run.watch());
  });
</script>

<section class="floating" aria-label="Trial">
  <div class="text">
    <p class="mono">
      {#each steps as step, index (index)}
        {const isBlamed = $derived(isIdle && !run.isDemonstrating && verdict?.step === index)}
        {index > 0 ? writeJoint(step) : ''}<span
          class={{ good: index < done, bad: isBlamed, next: index === done }}
        >
          {writeStep(step)}
        </span>
      {/each}
    </p>
    {#if trial.confirm > 0}
      <p class="muted">Finish on hit. On block, stop after {steps[trial.confirm - 1].action.notation}.</p>
    {/if}
    <p role="status">
      {#if run.isDemonstrating}
        <span class="muted">Demonstration. Press a game key to try it.</span>
      {:else if verdict}
        <strong class={verdict.passed ? 'good' : 'bad'}>
          {#if verdict.passed}<Check />{/if}{verdict.message}
        </strong>
        <span class="muted">
          {run.wasCounted ? `${rate.passed} of ${rate.tried}` : 'rewound, so not counted'}
        </span>
      {:else if trial.confirm === 0}
        <span class="muted">Land it as one combo.</span>
      {/if}
    </p>
  </div>
  <button class="button" onclick={() => run.demonstrate()}>Show me</button>
  <button class="button quiet icon" aria-label="End the trial" onclick={() => run.stop()}><X /></button>
</section>

<style>
  section.floating[aria-label] {
    flex-wrap: nowrap;
    place-self: start center;
    max-width: min(100%, 560px);
  }

  .text {
    flex: 1;
    min-width: min(260px, 50vw);
    margin-right: 6px;
    overflow-wrap: anywhere;
  }

  .mono {
    font-size: 14px;
  }

  .next {
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 4px;
  }

  strong {
    margin-right: 4px;
    font-weight: 600;
  }

  strong :global(svg) {
    margin-right: 3px;
    vertical-align: -3px;
  }
</style>

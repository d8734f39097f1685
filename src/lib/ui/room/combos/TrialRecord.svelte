<!-- @component How the running trial has gone: the success rate, and each press against its window. -->
<script lang="ts">
  import { describeRate, rateOf } from '$lib/lab/trial/record';
  import Group from '../Group.svelte';
  import { logbook } from './logbook.svelte';
  import PressPlot from './PressPlot.svelte';
  import type { TrialRun } from './run.svelte';

  const { run }: { run: TrialRun } = $props();

  const RECENT = 20;

  const verdicts = $derived(run.verdicts);
  const recent = $derived(verdicts.slice(-RECENT));
  const rates = $derived([
    { label: 'Success', shown: true, of: verdicts },
    { label: `Last ${RECENT}`, shown: verdicts.length > RECENT, of: recent },
    {
      label: 'Finished on hit',
      shown: run.trial.confirm > 0,
      of: verdicts.filter(({ guarded }) => !guarded),
    },
    {
      label: 'Stopped on block',
      shown: run.trial.confirm > 0,
      of: verdicts.filter(({ guarded }) => guarded),
    },
  ]);
</script>

<Group title="This trial">
  <div
    class="card"
    {@attach (card) => card.parentElement?.closest('[role="tabpanel"]')?.scrollTo({ top: 0 })}
  >
    <dl>
      {#each rates.filter(({ shown }) => shown) as { label, of } (label)}
        <dt class="muted">{label}</dt>
        <dd>{describeRate(rateOf(of))}</dd>
      {/each}
    </dl>
    <PressPlot steps={run.drill.steps} verdicts={recent} />
    {#if verdicts.length > 0}
      <button class="button quiet" onclick={() => logbook.clear(run.character, run.trial)}>
        Clear attempts
      </button>
    {/if}
  </div>
</Group>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 9px;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    margin: 0;
  }

  dd {
    text-align: right;
  }

  .button {
    justify-self: end;
    min-height: 24px;
    padding-block: 0;
  }
</style>

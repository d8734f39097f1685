<!-- @component What can be done with a typed combo: watch it, practise it, or drill it as a hit confirm. -->
<script lang="ts">
  import { isMeantToHit } from '$lib/lab/combo/route';
  import { writeNotation, writeStep } from '$lib/lab/combo/wording';
  import type { Step } from '$lib/lab/notation';
  import type { Performance } from '$lib/lab/perform';
  import { trialFor } from '$lib/lab/trial/from-take';
  import Menu from '../../common/Menu.svelte';
  import { reportingErrors } from '../../common/toasts.svelte';
  import type { Room } from '../room.svelte';
  import { logbook } from './logbook.svelte';

  interface Props {
    room: Room;
    steps: readonly Step[];
    performance: Performance;
    disabled: boolean;
  }

  const { room, steps, performance, disabled }: Props = $props();

  const { take, hits, failure } = $derived(performance);
  /** A hit confirm can stop after any attack but the last. */
  const stops = $derived([...steps.keys()].filter((index) => isMeantToHit(steps[index])).slice(0, -1));

  function practise(confirm: number) {
    const [trial, { setup }] = [trialFor(writeNotation(steps), confirm), take];
    void reportingErrors(async () => {
      await room.startTrial(trial, setup);
      logbook.keep(trial, setup);
    });
  }
</script>

<fieldset {disabled}>
  <button class="button" onclick={() => room.demonstrate(take)}>
    {failure ? 'Play it this far' : 'Play it'}
  </button>
  {#if !failure && hits > 0}
    <button class="button" onclick={() => practise(0)}>Practise</button>
    {#if stops.length > 0}
      <Menu
        items={stops.map((index) => ({
          label: `On block, stop after move ${index + 1} (${writeStep(steps[index])})`,
          run: () => practise(index + 1),
        }))}
      >
        Hit confirm
      </Menu>
    {/if}
  {/if}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>

<script lang="ts">
  import { LONGEST_NOTATION } from '$lib/lab/dummy/settings';
  import { describeResult } from '$lib/lab/combo/wording';
  import { exampleFor } from '$lib/lab/trial/bundled';
  import Field from '../../common/Field.svelte';
  import Select from '../../common/Select.svelte';
  import Group from '../Group.svelte';
  import type { Room } from '../room.svelte';
  import ComboActions from './ComboActions.svelte';
  import Joints from './Joints.svelte';
  import { ORIGINS, typed } from './typed.svelte';

  const { room }: { room: Room } = $props();

  const id = $props.id();
  const setup = $derived(room.setup);
  const { reading, isWorking } = $derived(typed);
  const isWrong = $derived(reading !== null && ('error' in reading || reading.performance.failure !== null));
  const { data, actions } = $derived(setup.characters[0]);
  const attack = $derived(actions.find(({ kind }) => kind !== 'movement')?.notation);
  const example = $derived(exampleFor(data.id)?.trial.notation ?? (attack && `${attack}, ${attack}`));

  $effect(() => typed.time(setup));
</script>

<Group title="Type a combo">
  <input
    class="mono"
    aria-label="Combo"
    aria-describedby="{id}-result"
    aria-invalid={isWrong && !isWorking}
    placeholder={example}
    maxlength={LONGEST_NOTATION}
    spellcheck="false"
    autocomplete="off"
    autocapitalize="off"
    bind:value={typed.text}
  />
  <div class="result" aria-busy={isWorking}>
    <p id="{id}-result" role="status" class={{ bad: isWrong, muted: !reading }}>
      {#if !reading}
        A comma is a link, and <code>&gt;</code> a cancel.
      {:else if 'error' in reading}
        {reading.error}
      {:else}
        {describeResult(reading.steps, reading.performance)}
      {/if}
    </p>
    {#if reading && 'steps' in reading}
      <Joints {...reading} />
      <ComboActions {room} {...reading} disabled={isWorking} />
    {/if}
  </div>
  <Field label="From">
    <Select
      value={typed.originIn(setup)}
      options={typed.originsIn(setup).map((value) => ({ value, label: ORIGINS[value] }))}
      onchange={(origin) => (typed.origin = origin)}
    />
  </Field>
</Group>

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    overflow-wrap: anywhere;
  }

  /* Only an answer that is slow to come makes the old one fade. */
  .result[aria-busy='true'] {
    opacity: 0.6;
    transition: opacity 0.2s 0.3s;
  }
</style>

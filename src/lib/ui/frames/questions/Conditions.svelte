<!-- @component Where a question is asked, and how far its answer has got. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { distancesFor, meterField } from '$lib/analysis/search';
  import type { Run } from '$lib/browser/analysis';
  import type { Player } from '$lib/game/player';
  import Select from '$lib/ui/common/Select.svelte';
  import { visit } from '../address';
  import { namesOf, type Sheet } from '../sheet';
  import { situationOf, type Asking } from './asking.svelte';

  interface Props {
    sheet: Sheet;
    /** Whose options the question lists. */
    asked: Player;
    question: Asking<Run<'punishes'> | Run<'links'> | Run<'strings'> | Run<'wakeups'>>;
    children?: Snippet;
  }

  const { sheet, asked, question, children }: Props = $props();

  const METERS = [
    { value: 'full', label: 'Full' },
    { value: 'empty', label: 'Empty' },
  ];

  const { run } = $derived(question);
  const situation = $derived(situationOf(sheet.characters));
  const names = $derived(namesOf(sheet));
  const { least, most } = $derived(distancesFor(sheet.characters));
  const meter = $derived(meterField(sheet.characters[asked]));
  const places = $derived([
    { value: '', label: 'Mid-stage' },
    { value: 'defender', label: `${names[1]} cornered` },
    { value: 'attacker', label: `${names[0]} cornered` },
  ]);

  const change: typeof visit = (changes) => visit(changes, { replaceState: true });

  function setDistance({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.value !== '')
      input.valueAsNumber = Math.min(Math.max(Math.round(input.valueAsNumber), least), most);
    change({ distance: input.value || null });
  }
</script>

<div class="toolbar">
  {@render children?.()}
  <label>
    Position
    <Select
      value={situation.cornered ?? ''}
      options={places}
      onchange={(who) => change({ cornered: who || null })}
    />
  </label>
  <label title="In pixels, from {least}. Left empty, each move starts where the frame table measures it.">
    Distance
    <input
      type="number"
      placeholder="Closest"
      min={least}
      max={most}
      value={situation.distance}
      onchange={setDistance}
    />
  </label>
  {#if meter}
    <label title="What {names[asked]} starts with.">
      {meter.label}
      <Select
        value={situation.meterless ? 'empty' : 'full'}
        options={METERS}
        onchange={(amount) => change({ meter: amount === 'empty' ? amount : null })}
      />
    </label>
  {/if}

  <div class="progress">
    {#if run?.status === 'failed'}
      <span class="bad" role="alert">{run.error}</span>
    {:else if run}
      <span class="muted" role="status">
        {{ running: 'Playing…', finished: 'Finished' }[run.status as string] ??
          'Stopped: this is what was found so far.'}
      </span>
    {/if}
    {#if run?.status === 'running'}
      <progress aria-label="Progress" value={run.result?.progress ?? 0}></progress>
      <button class="button" onclick={() => run.stop()}>Stop</button>
    {:else if run && run.status !== 'finished'}
      <button class="button" onclick={question.again}>Start again</button>
    {/if}
  </div>
</div>

<style>
  .toolbar :global(label) {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    color: var(--muted);
  }

  .toolbar :global(label > *) {
    color: var(--text);
  }

  input {
    width: 92px;
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 30px;
    margin-left: auto;
  }

  progress {
    width: 90px;
  }
</style>

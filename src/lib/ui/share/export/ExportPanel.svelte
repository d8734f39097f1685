<script lang="ts">
  import { secondsOf } from '$lib/browser/clips/film';
  import { onDestroy } from 'svelte';
  import Field from '../../common/Field.svelte';
  import Select from '../../common/Select.svelte';
  import type { Sharing } from '../sharing.svelte';
  import { exporting } from './exporting.svelte';
  import { FORMATS, isClip, LAYERS, SPEEDS, WIDTHS, type Format, type Layer } from './options';

  const { sharing }: { sharing: Sharing } = $props();

  const FORMAT_OPTIONS = (Object.keys(FORMATS) as Format[]).map((value) => ({
    value,
    label: FORMATS[value].label,
    group: FORMATS[value].group,
  }));
  const WIDTH_OPTIONS = WIDTHS.map((value) => ({ value, label: `${value} px` }));
  const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value}×` }));

  const { format, options, progress } = $derived(exporting);
  const { footage } = $derived(sharing);
  const seconds = $derived(
    secondsOf({ span: footage.span, rate: footage.timeline.ruleset.tickRate * options.speed }),
  );
  const obstacle = $derived(exporting.obstacle());

  onDestroy(() => exporting.cancel());
</script>

<fieldset disabled={progress !== null}>
  <Field label="Format">
    <Select value={format} options={FORMAT_OPTIONS} onchange={(value) => (exporting.format = value)} />
  </Field>
  {#if isClip(format)}
    <Field label="Width">
      <Select value={options.width} options={WIDTH_OPTIONS} onchange={(value) => (options.width = value)} />
    </Field>
    <Field label="Clip speed">
      <Select value={options.speed} options={SPEED_OPTIONS} onchange={(value) => (options.speed = value)} />
    </Field>
    <div class="layers" role="group" aria-label="Overlays">
      {#each Object.keys(LAYERS) as Layer[] as layer (layer)}
        <Field label={LAYERS[layer]}><input type="checkbox" bind:checked={options.layers[layer]} /></Field>
      {/each}
    </div>
  {/if}
</fieldset>

<div class="go">
  {#if progress !== null}
    <progress aria-label="Export" value={progress}></progress>
    <button class="button" onclick={() => exporting.cancel()}>Cancel</button>
  {:else if footage.timeline.length === 0}
    <p class="muted">Nothing has been played yet.</p>
  {:else}
    {#await obstacle then reason}
      {#if reason}
        <p class="bad">{reason}</p>
      {:else}
        <p class="muted">
          {isClip(format) ? `${seconds.toFixed(1)} seconds, without sound.` : FORMATS[format].holds}
        </p>
        <button class="button primary" onclick={() => sharing.telling(() => exporting.run(footage))}>
          Export {FORMATS[format].label}
        </button>
      {/if}
    {/await}
  {/if}
</div>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .layers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0 28px;
  }

  .go {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: 30px;
  }

  progress {
    flex: 1;
  }
</style>

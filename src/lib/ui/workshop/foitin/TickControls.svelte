<!-- @component Which tick and look are shown, and which ticks an edit to a box applies to. -->
<script lang="ts">
  import { BASE_LOOK } from '$lib/workshop/edit/foitin/folder';
  import NumberInput from '../../common/NumberInput.svelte';
  import Select from '../../common/Select.svelte';
  import Stepper from '../Stepper.svelte';
  import type { FoitinEditor, Scope } from './editor.svelte';

  const { editor }: { editor: FoitinEditor } = $props();

  const SCOPES: { value: Scope; label: string }[] = [
    { value: 'written', label: 'All of a box’s ticks' },
    { value: 'tick', label: 'This tick only' },
    { value: 'range', label: 'A range of ticks' },
  ];

  const { tick, total, range } = $derived(editor);
  const looks = $derived([...new Set([BASE_LOOK, ...editor.move.frames.keys(), editor.look])]);
</script>

<Stepper unit="tick" position="tick {tick} / {total}" onstep={(by) => editor.seek(tick + by)}>
  <label>
    <span class="muted">Edit</span>
    <Select
      value={editor.scope}
      options={SCOPES}
      onchange={(scope) => (scope === 'range' ? editor.choose(tick, tick) : (editor.scope = scope))}
    />
  </label>
  {#if editor.scope === 'range'}
    <span class="range">
      <NumberInput
        aria-label="From tick"
        value={range.from}
        min={1}
        max={total}
        onchange={(from) => editor.choose(Math.max(from, range.to), from)}
      />
      –
      <NumberInput
        aria-label="To tick"
        value={range.to}
        min={1}
        max={total}
        onchange={(to) => editor.choose(Math.min(to, range.from), to)}
      />
    </span>
  {/if}
  {#if looks.length > 1}
    <label>
      <span class="muted">Look</span>
      <Select
        value={editor.look}
        options={looks.map((look) => ({ value: look, label: look }))}
        onchange={(look) => (editor.look = look)}
      />
    </label>
  {/if}
</Stepper>

<style>
  label,
  .range {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .range :global(input) {
    width: 62px;
  }
</style>

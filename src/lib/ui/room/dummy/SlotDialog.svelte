<!-- @component A slot's inputs as lanes, with the ticks to keep and its weight. -->
<script lang="ts">
  import { keysOf } from '$lib/game/input';
  import { MOST_WEIGHT, trimmed, type Slot } from '$lib/lab/slot';
  import { fromRuns, ticksIn } from '$lib/lab/take';
  import Dialog from '../../common/Dialog.svelte';
  import Field from '../../common/Field.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import { offerUndo } from '../../common/toasts.svelte';
  import Lanes from '../../meter/Lanes.svelte';
  import Track from '../../meter/Track.svelte';
  import type { Shelf } from '../shelf.svelte';

  const { slot, shelf, onclose }: { slot: Slot; shelf: Shelf<Slot>; onclose: () => void } = $props();

  const LANE = 17;
  /** A slot is stored as if facing right. */
  const DIRECTIONS = ['back', 'forward', 'up', 'down'];

  const length = $derived(ticksIn(slot.runs));
  let from = $state(1);
  let to = $derived(length);
  let weight = $derived(slot.weight);

  const keys = $derived(keysOf(slot.buttons));
  const names = $derived(
    keys.map(({ name }, lane) => ({ text: DIRECTIONS[lane] ?? name, y: (lane + 0.5) * LANE })),
  );

  function save() {
    const before = slot;
    shelf.update({ ...trimmed(slot, from, to), weight });
    if (to - from + 1 < length) offerUndo(`Trimmed “${slot.name}”.`, () => shelf.update(before));
  }
</script>

<Dialog title={slot.name} width={560} {onclose}>
  <Track
    span={{ from: 1, to: length }}
    label="The slot's inputs"
    height={keys.length * LANE}
    {names}
    --track-names="70px"
  >
    {#snippet children(x)}
      <Lanes track={fromRuns(slot.runs)} {keys} span={{ from: 1, to: length }} {x} laneHeight={LANE} />
      <rect class="cut" width={x(from)} height="100%" />
      <rect class="cut" x={x(to + 1)} width="100%" height="100%" />
    {/snippet}
  </Track>
  <Field label="First tick">
    <NumberInput value={from} min={1} max={to} onchange={(tick) => (from = tick)} />
  </Field>
  <Field label="Last tick">
    <NumberInput value={to} min={from} max={length} onchange={(tick) => (to = tick)} />
  </Field>
  <Field label="Weight in a random loop">
    <NumberInput value={weight} min={0} max={MOST_WEIGHT} onchange={(value) => (weight = value)} />
  </Field>
  {#snippet actions(close)}
    <button class="button" onclick={close}>Cancel</button>
    <button
      class="button primary"
      onclick={() => {
        save();
        close();
      }}
    >
      Save
    </button>
  {/snippet}
</Dialog>

<style>
  .cut {
    fill: var(--bg);
    opacity: 0.8;
  }
</style>

<!-- @component A slot's inputs as lanes, with the ticks to keep and its weight. -->
<script lang="ts">
  import { keysOf } from '$lib/game/input';
  import { MOST_WEIGHT, trimmed, type Slot } from '$lib/lab/slot';
  import { fromRuns, ticksIn } from '$lib/lab/take';
  import Dialog from '../../common/Dialog.svelte';
  import Field from '../../common/Field.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import { offerUndo } from '../../common/toasts.svelte';
  import type { Brush } from '../../meter/paint/brush';
  import { paintLanes } from '../../meter/paint/lanes';
  import type { TickScale } from '../../meter/scale';
  import Track from '../../meter/Track.svelte';
  import type { Shelf } from '../shelf.svelte';

  const { slot, shelf, onclose }: { slot: Slot; shelf: Shelf<Slot>; onclose: () => void } = $props();

  const LANE = 17;
  const CUT = '#0f1116cc';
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

  const height = $derived(keys.length * LANE);
  const span = $derived({ from: 1, to: length });

  function paint(brush: Brush, x: TickScale) {
    paintLanes(brush, { track: fromRuns(slot.runs), keys, span, laneHeight: LANE }, x);
    brush.box(CUT, 0, 0, x(from), height);
    brush.box(CUT, x(to + 1), 0, x(length + 1), height);
  }

  function save() {
    const before = slot;
    shelf.update({ ...trimmed(slot, from, to), weight });
    if (to - from + 1 < length) offerUndo(`Trimmed “${slot.name}”.`, () => shelf.update(before));
  }
</script>

<Dialog title={slot.name} width={560} {onclose}>
  <div style:--track-names="70px"><Track {span} label="The slot's inputs" {height} {names} {paint} /></div>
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

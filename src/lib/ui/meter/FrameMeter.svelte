<!-- @component The frame meter: a row for each player and a cell for each tick. -->
<script lang="ts">
  import type { Pair } from '$lib/game/player';
  import type { Meter } from '$lib/lab/meter';
  import type { Scrubbing } from './gestures';
  import { METER_HEIGHT, middleOfRow, paintMeter } from './paint/meter';
  import Track from './Track.svelte';
  import { describeMeter } from './words';

  interface Props extends Omit<Scrubbing, 'span'> {
    meter: Meter;
    names: Pair<string>;
    label: string;
  }

  const { meter, names, label, playhead, onseek, range, onrange, view }: Props = $props();

  const rowNames = $derived(names.map((text, player) => ({ text, y: middleOfRow(player) })));
  /** A playhead that has left the meter behind costs no redraw. */
  const marked = $derived(Math.min(playhead ?? Infinity, meter.to + 1));
  const still = $derived(playhead === undefined);
</script>

<div class="meter">
  <Track
    span={meter}
    height={METER_HEIGHT}
    names={rowNames}
    paint={(brush, x) => paintMeter(brush, meter, x, marked)}
    {label}
    {still}
    {playhead}
    {onseek}
    {range}
    {onrange}
    {view}
  />
  <p class="visually-hidden">{describeMeter(meter, names)}</p>
</div>

<style>
  .meter {
    position: relative;
  }
</style>

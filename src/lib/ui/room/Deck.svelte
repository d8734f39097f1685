<!-- @component What lies under the stage: the transport, the frame meter and the whole take. -->
<script lang="ts">
  import { readMeter } from '$lib/lab/meter';
  import { untrack } from 'svelte';
  import FrameMeter from '../meter/FrameMeter.svelte';
  import MeterLegend from '../meter/MeterLegend.svelte';
  import TakeBar from '../meter/TakeBar.svelte';
  import type { Room } from './room.svelte';
  import Transport from './Transport.svelte';

  const { room }: { room: Room } = $props();

  const CELL_WIDTH = 10;
  const FEWEST_CELLS = 40;
  const NAMES_WIDTH = 62;

  const { playback } = $derived(room);
  const { timeline, window: shown } = $derived(playback);
  const meter = $derived.by(() => {
    // Play adds to a timeline without replacing it.
    void playback.length;
    return readMeter(timeline, { from: shown.from, to: shown.to });
  });

  const seek = (tick: number) => playback.seek(tick);

  function fit(width: number) {
    const cells = Math.max(FEWEST_CELLS, Math.floor((width - NAMES_WIDTH) / CELL_WIDTH));
    shown.resize(cells, timeline, playback.tick);
  }
</script>

<section aria-label="Timeline" style:--track-names="{NAMES_WIDTH}px">
  <Transport {room} />
  <div bind:clientWidth={null, (width) => untrack(() => fit(width!))}>
    <FrameMeter {meter} names={room.names} label="Frame meter" playhead={playback.tick} onseek={seek} />
    <TakeBar length={playback.length} hits={timeline.hits} {shown} playhead={playback.tick} onseek={seek} />
  </div>
  {#if room.switches.isOn('legend')}<div class="legend"><MeterLegend /></div>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px 14px 12px;
    border-top: 1px solid var(--line);
  }

  @media (min-width: 761px) {
    .legend {
      padding-left: var(--track-names);
    }
  }
</style>

<!-- @component What lies under the stage: the transport, the frame meter, the piano roll and the whole take. -->
<script lang="ts">
  import { OVERHANG, readMeter, type Span } from '$lib/lab/meter';
  import { untrack } from 'svelte';
  import FrameMeter from '../meter/FrameMeter.svelte';
  import type { View } from '../meter/gestures';
  import MeterLegend from '../meter/MeterLegend.svelte';
  import TakeBar from '../meter/TakeBar.svelte';
  import ZoomButtons from '../meter/ZoomButtons.svelte';
  import RangeTools from './RangeTools.svelte';
  import { RollEditor } from './roll/editor.svelte';
  import PianoRoll from './roll/PianoRoll.svelte';
  import RollTools from './roll/RollTools.svelte';
  import type { Room } from './room.svelte';
  import TakeTools from './TakeTools.svelte';
  import Transport from './Transport.svelte';

  const { room }: { room: Room } = $props();

  const CELL_WIDTH = 10;
  const FEWEST_CELLS = 40;
  const NAMES_WIDTH = 62;

  const editor = $derived(new RollEditor(room));
  const { playback } = $derived(room);
  const { timeline, window: shown, length, tick: playhead, range } = $derived(playback);
  /** Play adds to a timeline without replacing it. Far past the meter, that changes nothing in it. */
  const known = $derived(Math.min(length, shown.to + OVERHANG));
  const meter = $derived.by(() => {
    void known;
    return readMeter(timeline, { from: shown.from, to: shown.to });
  });

  const onseek = (tick: number) => playback.seek(tick);
  const onrange = ({ from, to }: Span) =>
    from <= length && (playback.range = { from, to: Math.min(to, length) });

  const view: View = {
    zoom: (factor, around) => shown.zoom(factor, around),
    pan: (ticks) => shown.pan(ticks, length),
  };

  function fit(width: number) {
    const cells = Math.max(FEWEST_CELLS, Math.floor((width - NAMES_WIDTH) / CELL_WIDTH));
    shown.resize(cells, timeline, playhead);
  }
</script>

<section aria-label="Timeline" style:--track-names="{NAMES_WIDTH}px">
  <Transport {room} />
  <div class="take-tools"><TakeTools {room} /></div>
  <div class="tracks" bind:clientWidth={null, (width) => untrack(() => fit(width!))}>
    <FrameMeter {meter} names={room.names} label="Frame meter" {playhead} {onseek} {range} {onrange} {view} />
    <div class="corner">
      <ZoomButtons what="the meter" onzoom={(factor) => view.zoom(factor, playhead)} />
    </div>
    {#if room.switches.isOn('roll')}<PianoRoll {editor} name={room.names[editor.player]} {view} />{/if}
    <TakeBar
      {length}
      hits={timeline.hits}
      notes={playback.caption.notes}
      {shown}
      {playhead}
      {onseek}
      {range}
      {onrange}
    />
  </div>
  <div class="tools">
    <RollTools {room} {editor} />
    <RangeTools {room} />
  </div>
  {#if room.switches.isOn('legend')}<div class="legend"><MeterLegend /></div>{/if}
</section>

<style>
  section {
    --button-gap: 6px;
    display: flex;
    flex-wrap: wrap;
    gap: 5px var(--button-gap);
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }

  .tracks,
  .tools,
  .legend {
    width: 100%;
  }

  .tracks {
    position: relative;
  }

  .corner {
    position: absolute;
    top: 2px;
    left: -4px;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
    font-size: 12px;
  }

  .tools :global(.button) {
    gap: 3px;
    min-height: calc(var(--control) - 4px);
    padding-block: 0;
  }

  .tools :global(.button:not(.icon)) {
    padding-inline: 7px;
  }

  .tools :global(.icon) {
    width: calc(var(--control) - 4px);
  }

  .tools > :global(:first-child) {
    margin-left: -10px;
  }

  @media (max-width: 1140px) {
    section {
      --button-gap: 4px;
    }

    section :global(.button kbd) {
      display: none;
    }
  }

  /* On a phone the meter comes straight under the step buttons, on the first screen. */
  @media (max-width: 760px), (max-height: 500px) {
    section {
      padding-inline: 8px;
    }

    .take-tools :global(.button:not(.icon)) {
      padding-inline: 6px;
    }

    .tools,
    .take-tools,
    .legend {
      order: 1;
    }
  }

  @media (min-width: 761px) and (max-height: 820px) {
    .legend :global(p) {
      display: none;
    }
  }
</style>

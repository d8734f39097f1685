<!-- @component A take as a picture with boxes, scrubbed along its frame meter. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { resolve } from '$app/paths';
  import { Clock } from '$lib/browser/clock';
  import { DEFAULT_OVERLAYS } from '$lib/browser/stage';
  import type { Pair } from '$lib/game/player';
  import { readMeter } from '$lib/lab/meter';
  import type { Take } from '$lib/lab/take';
  import { Timeline } from '$lib/lab/timeline';
  import { roomLink } from '$lib/ui/common/room-link';
  import FrameMeter from '$lib/ui/meter/FrameMeter.svelte';
  import Stage from '$lib/ui/stage/Stage.svelte';
  import { spanOf } from './proofs';

  interface Props {
    take: Take;
    /** Where it opens. */
    tick: number;
    label: string;
    names: Pair<string>;
    /** Whether the camera stays on player 1. */
    solo?: boolean;
  }

  const { take, tick: opening, label, names, solo }: Props = $props();

  /** Labelled points would crowd so small a picture. */
  const BOXES = DEFAULT_OVERLAYS.filter((kind) => kind !== 'points' && kind !== 'depth');

  const timeline = $derived(new Timeline(take));
  const span = $derived(spanOf(timeline, opening));
  const meter = $derived(readMeter(timeline, span));
  const last = $derived(Math.min(span.to, timeline.length));
  /** Each take starts paused, on its own tick. */
  let tick = $derived(timeline && opening);
  let isPlaying = $derived(!timeline);
  const scene = $derived(timeline.match.view(timeline.stateAt(tick)));

  function seek(to: number) {
    isPlaying = false;
    tick = Math.min(Math.max(to, span.from - 1), last);
  }

  $effect(() => {
    if (!isPlaying) return;
    const clock = new Clock({
      poll() {},
      tick: () => (tick = tick < last ? tick + 1 : span.from - 1),
      draw() {},
    });
    clock.tickRate = timeline.ruleset.tickRate;
    return clock.start();
  });
</script>

<div class="viewer">
  <div class="picture">
    <Stage {timeline} {tick} {scene} overlays={BOXES} bare={solo ? 'solo' : true} />
  </div>
  <FrameMeter {meter} {label} {names} playhead={tick} onseek={seek} />
  <div class="transport">
    <button class="button icon" aria-label="Step back" onclick={() => seek(tick - 1)}><StepBack /></button>
    <button
      class="button icon"
      aria-label={isPlaying ? 'Pause' : 'Play'}
      onclick={() => (isPlaying = !isPlaying)}
    >
      {#if isPlaying}<Pause fill="currentColor" />{:else}<Play fill="currentColor" />{/if}
    </button>
    <button class="button icon" aria-label="Step forward" onclick={() => seek(tick + 1)}>
      <StepForward />
    </button>
    <span class="mono muted">tick {tick}</span>
    <a class="button primary" href={resolve(roomLink(take, opening))}>Open in the room</a>
  </div>
</div>

<style>
  .viewer {
    --track-names: 52px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .picture {
    height: var(--picture-height, 270px);
    overflow: hidden;
    border-radius: var(--radius);
  }

  /* No controls float over this floor. */
  .picture :global(ul[aria-label]) {
    left: 10px;
    max-width: none;
  }

  .transport {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .mono {
    flex: 1;
    margin-left: 4px;
  }

  @media (max-width: 520px) {
    .picture {
      height: 230px;
    }
  }
</style>

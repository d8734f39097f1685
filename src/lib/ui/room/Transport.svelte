<script lang="ts">
  import { SPEEDS } from '$lib/browser/clock';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Select from '../common/Select.svelte';
  import { buttonFor } from './actions';
  import Key from './Key.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const SPEED_OPTIONS = SPEEDS.toReversed().map((value) => ({ value, label: `${value}×` }));

  const { playback } = $derived(room);
</script>

<div class="transport">
  <button class="button" {...buttonFor(room, 'stepBack')}><StepBack /><Key action="stepBack" /></button>
  <button class="button primary play" {...buttonFor(room, 'pause', playback.paused ? 'Play' : 'Pause')}>
    {#if playback.paused}<Play fill="currentColor" /> Play{:else}<Pause fill="currentColor" /> Pause{/if}
  </button>
  <button class="button" {...buttonFor(room, 'stepForward')}>
    <StepForward /><Key action="stepForward" />
  </button>
  <Select
    aria-label="Speed"
    value={playback.speed}
    options={SPEED_OPTIONS}
    onchange={(speed) => (playback.speed = speed)}
  />
  <span class="mono counter" role="timer">tick&nbsp;{playback.tick} /&nbsp;{playback.length}</span>
</div>

<style>
  .transport {
    display: flex;
    flex: 1 1 310px;
    align-items: center;
    gap: var(--button-gap);
    min-width: 0;
  }

  .play {
    flex: none;
    width: 78px;
    padding: 0;
  }

  .counter {
    flex: 1;
    height: 2lh;
    align-content: center;
    margin-left: 6px;
    font-size: 12px;
    line-height: 1.15;
    contain: strict;
  }

  @media (pointer: coarse) {
    .transport {
      --control: 44px;
    }

    button {
      min-width: 48px;
    }
  }
</style>

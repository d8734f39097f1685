<script lang="ts">
  import { SPEEDS } from '$lib/browser/clock';
  import { controls, type LabAction } from '$lib/browser/input';
  import type { Place } from '$lib/lab/places';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Menu from '../common/Menu.svelte';
  import Select from '../common/Select.svelte';
  import { ACTIONS } from './actions';
  import Key from './Key.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const SPEED_OPTIONS = SPEEDS.toReversed().map((value) => ({ value, label: `${value}×` }));
  const PLACES: { label: string; held: string; place: Place | null }[] = [
    { label: 'Same place', held: '', place: null },
    { label: 'Centre', held: '↓ ', place: { spot: 'centre' } },
    { label: 'Centre, swapped', held: '↑ ', place: { spot: 'centre', swapped: true } },
    { label: 'Left corner', held: '← ', place: { spot: 'left' } },
    { label: 'Right corner', held: '→ ', place: { spot: 'right' } },
    { label: 'Left corner, swapped', held: '↖ ', place: { spot: 'left', swapped: true } },
    { label: 'Right corner, swapped', held: '↗ ', place: { spot: 'right', swapped: true } },
  ];

  const { playback } = $derived(room);
  const resets = $derived(
    PLACES.map(({ label, held, place }) => ({
      label,
      hint: held + controls.label('reset'),
      run: () => room.reset(place),
    })),
  );
  const states = $derived([
    { label: 'Save state', hint: controls.label('saveState'), run: () => room.saveState() },
    {
      label: 'Load state',
      hint: controls.label('loadState'),
      run: () => room.loadState(),
      disabled: !room.savedState,
    },
  ]);

  /** The attributes of a button that does what a key does. */
  const does = (action: LabAction, label: string) => ({
    'aria-label': label,
    title: `${label} (${controls.label(action)})`,
    onclick: () => ACTIONS[action](room),
  });
</script>

<div class="transport">
  <div class="group">
    <button class="button" {...does('stepBack', 'Step back')}><StepBack /><Key action="stepBack" /></button>
    <button class="button primary play" {...does('pause', playback.paused ? 'Play' : 'Pause')}>
      {#if playback.paused}<Play fill="currentColor" /> Play{:else}<Pause fill="currentColor" /> Pause{/if}
    </button>
    <button class="button" {...does('stepForward', 'Step forward')}>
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
  <div class="group">
    <button class="button quiet icon" disabled={!playback.canUndo} {...does('undo', 'Undo')}><Undo /></button>
    <button class="button quiet icon" disabled={!playback.canRedo} {...does('redo', 'Redo')}><Redo /></button>
    <button class="button" disabled={playback.tick === playback.length} {...does('takeOver', 'Take over')}>
      Take over <Key action="takeOver" />
    </button>
    <Menu items={states}>State <ChevronDown /></Menu>
    <Menu items={resets}>Reset <ChevronDown /></Menu>
  </div>
</div>

<style>
  .transport {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .group {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .group:first-child {
    flex: 1 1 340px;
    min-width: 0;
  }

  .play {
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

  @media (max-width: 1140px) {
    .transport :global(kbd) {
      display: none;
    }
  }
</style>

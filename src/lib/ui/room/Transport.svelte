<script lang="ts">
  import { SPEEDS } from '$lib/browser/clock';
  import { controls, type LabAction } from '$lib/browser/input';
  import { PLAYERS } from '$lib/game/player';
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
  import { ACTIONS, buttonFor } from './actions';
  import BestCombo from './BestCombo.svelte';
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
  const isAtEnd = $derived(playback.tick === playback.length);
  const resets = $derived(
    PLACES.map(({ label, held, place }) => ({
      label,
      hint: held + controls.label('reset'),
      run: () => room.reset(place),
    })),
  );
  const takeovers = $derived(
    PLAYERS.flatMap((player) =>
      [true, false].map((keepsRecording) => ({
        label: `Play ${room.names[player]} against ${keepsRecording ? 'the recording' : 'the dummy'}`,
        run: () => room.takeOver({ player, keepsRecording }),
        disabled: keepsRecording && isAtEnd && !(playback.keepsRecording && player === playback.player),
      })),
    ),
  );
  const states = $derived([
    { label: 'Save state', hint: controls.label('saveState'), run: () => ACTIONS.saveState(room) },
    { label: 'Load state', hint: controls.label('loadState'), run: () => ACTIONS.loadState(room) },
    { label: 'All states…', run: () => (showsStates = true) },
  ]);

  let showsStates = $state(false);

  const does = (action: LabAction, label?: string) => buttonFor(room, action, label);
</script>

<div class="transport">
  <div class="group">
    <button class="button" {...does('stepBack')}><StepBack /><Key action="stepBack" /></button>
    <button class="button primary play" {...does('pause', playback.paused ? 'Play' : 'Pause')}>
      {#if playback.paused}<Play fill="currentColor" /> Play{:else}<Pause fill="currentColor" /> Pause{/if}
    </button>
    <button class="button" {...does('stepForward')}>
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
    <button class="button quiet icon" disabled={!playback.canUndo} {...does('undo')}><Undo /></button>
    <button class="button quiet icon" disabled={!playback.canRedo} {...does('redo')}><Redo /></button>
    <div class="split">
      <button class="button" {...does('takeOver')}>Take over <Key action="takeOver" /></button>
      <Menu class="button icon" aria-label="Ways to take over" items={takeovers}><ChevronDown /></Menu>
    </div>
    <BestCombo {room} />
    <Menu items={states}>State <ChevronDown /></Menu>
    <Menu items={resets}>Reset <ChevronDown /></Menu>
  </div>
</div>

{#if showsStates}
  {#await import('./keeping/StatesDialog.svelte') then { default: StatesDialog }}
    <StatesDialog {room} onclose={() => (showsStates = false)} />
  {/await}
{/if}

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
    flex: 1 1 310px;
    min-width: 0;
  }

  .split {
    display: flex;
  }

  .split > button {
    border-radius: var(--radius) 0 0 var(--radius);
  }

  .split > :global(.icon) {
    width: 24px;
    border-left: 0;
    border-radius: 0 var(--radius) var(--radius) 0;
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
    .transport,
    .group {
      gap: 4px;
    }

    .transport :global(kbd) {
      display: none;
    }
  }
</style>

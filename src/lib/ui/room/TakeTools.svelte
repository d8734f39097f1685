<!-- @component The ways to another take: undo, takeover, the best combo, save states and resets. -->
<script lang="ts">
  import { controls, type LabAction } from '$lib/browser/input';
  import { PLAYERS } from '$lib/game/player';
  import type { Place } from '$lib/lab/places';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Menu from '../common/Menu.svelte';
  import { ACTIONS, buttonFor } from './actions';
  import BestCombo from './BestCombo.svelte';
  import Key from './Key.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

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

  const does = (action: LabAction) => buttonFor(room, action);
</script>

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

{#if showsStates}
  {#await import('./keeping/StatesDialog.svelte') then { default: StatesDialog }}
    <StatesDialog {room} onclose={() => (showsStates = false)} />
  {/await}
{/if}

<style>
  .group {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--button-gap);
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
</style>

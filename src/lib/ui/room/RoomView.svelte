<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { onMount, untrack } from 'svelte';
  import HeaderControls from '../common/HeaderControls.svelte';
  import { runRoom } from './actions';
  import type { Address } from './address';
  import Arena from './Arena.svelte';
  import Banner from './Banner.svelte';
  import Deck from './Deck.svelte';
  import Key from './Key.svelte';
  import { followEdits } from './newest';
  import Pickers from './Pickers.svelte';
  import type { Room } from './room.svelte';
  import ShareButtons from './ShareButtons.svelte';
  import Sidebar from './Sidebar.svelte';

  const { room, address }: { room: Room; address: Address } = $props();

  onMount(() => runRoom(room));
  afterNavigate(() => address.follow());
  $effect(() => room.rival.brief());
  $effect(() => followEdits(room));
  $effect(() => void (room.playback.sound.muted = room.switches.isOn('muted')));
  $effect(() => {
    const { timeline, length, caption } = room.playback;
    untrack(() => address.tidy(timeline, caption));
    if (length > 0 && !timeline.isBlank) void room.keeper();
  });

  /** Finishing with a field gives the keys back to the game. */
  function leaveField({ key, target }: KeyboardEvent) {
    if (!(target instanceof HTMLInputElement) || target.closest('dialog')) return;
    if (key === 'Escape' || (key === 'Enter' && !target.form)) target.blur();
  }
</script>

<svelte:window onhashchange={() => address.follow()} onkeydown={leaveField} />

<HeaderControls>
  <Pickers {room} />
  <button class="button" onclick={() => (room.showsControls = true)}>Controls <Key action="help" /></button>
  <ShareButtons {room} />
</HeaderControls>

<div class="room">
  <div class="play">
    <div>
      <Banner {room} />
    </div>
    <Arena {room} />
    <Deck {room} />
  </div>
  <Sidebar {room} />
</div>

{#if room.showsControls}
  {#await import('../controls/ControlsDialog.svelte') then { default: ControlsDialog }}
    <ControlsDialog buttons={room.characters[0].buttons} onclose={() => (room.showsControls = false)} />
  {/await}
{/if}

<style>
  .play {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  @media (min-width: 761px) {
    .room {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(296px, 23vw, 340px);
      min-height: 520px;
      /* The room takes the window's height, whatever its panels hold. */
      contain: size;
    }
  }
</style>

<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import Gamepad from '@lucide/svelte/icons/gamepad-2';
  import { onMount, untrack } from 'svelte';
  import HeaderControls from '../common/HeaderControls.svelte';
  import { keepOffline } from '../site/offline';
  import { runRoom } from './actions';
  import type { Address } from './address';
  import Arena from './Arena.svelte';
  import Banner from './Banner.svelte';
  import Deck from './Deck.svelte';
  import HeaderButton from './HeaderButton.svelte';
  import Key from './Key.svelte';
  import { followEdits } from './newest';
  import Pickers from './Pickers.svelte';
  import type { Room } from './room.svelte';
  import ShareButtons from './ShareButtons.svelte';
  import Sidebar from './Sidebar.svelte';

  const { room, address }: { room: Room; address: Address } = $props();

  onMount(() => runRoom(room));
  onMount(() => void keepOffline());
  afterNavigate(() => address.follow());
  $effect(() => room.rival.brief());
  $effect(() => followEdits(room));
  $effect(() => void (room.playback.sound.muted = room.switches.isOn('muted')));
  $effect(() => {
    const { timeline, length, caption } = room.playback;
    untrack(() => address.tidy(timeline, caption));
    if (length > 0 && !timeline.isBlank) void room.keeper();
  });

  // On a phone the tabs are below the stage, so what they start would play out of sight.
  $effect(() => void (room.showings > 0 && scrollTo({ top: 0 })));
  $effect(() => void ((room.rival.isRecording || room.placing !== null) && scrollTo({ top: 0 })));

  /** Esc on any control, or finishing with a field, gives the keys back to the game. Tab goes on from there. */
  function leaveControl({ key, target }: KeyboardEvent) {
    if (!(target instanceof HTMLElement) || target.closest('dialog, [popover]')) return;
    const isEntered = key === 'Enter' && target instanceof HTMLInputElement && !target.form;
    if (key === 'Escape' || isEntered) target.blur();
  }
</script>

<svelte:head>
  <title>{room.playback.caption.title || room.names.join(' vs ')} · Room · Framelab</title>
</svelte:head>

<svelte:window onhashchange={() => address.follow()} onkeydown={leaveControl} />

<HeaderControls>
  <Pickers {room} />
  <HeaderButton label="Controls" icon={Gamepad} onclick={() => (room.showsControls = true)}>
    <Key action="help" />
  </HeaderButton>
  <ShareButtons {room} />
</HeaderControls>

<div class="room">
  <div class="play">
    <div class="banner"><Banner {room} /></div>
    <div class="arena"><Arena {room} /></div>
    <div class="deck"><Deck {room} /></div>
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
    grid-template: 'banner' auto 'arena' minmax(0, 1fr) 'deck' auto / minmax(0, 1fr);
  }

  .banner {
    grid-area: banner;
  }

  .arena {
    display: grid;
    grid-area: arena;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .deck {
    grid-area: deck;
  }

  @media (min-width: 761px) and (min-height: 501px) {
    .room {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(296px, 23vw, 340px);
      min-height: 520px;
      /* The room takes the window's height, whatever its panels hold. */
      contain: size;
    }
  }

  /* A phone on its side has no height to spare, so the deck goes beside the stage. */
  @media (min-width: 560px) and (max-height: 500px) {
    .play {
      grid-template: 'arena banner' auto 'arena deck' 1fr / minmax(0, 1fr) min(380px, 54%);
    }

    .arena {
      position: sticky;
      top: 0;
      height: calc(100svh - var(--header-height) - 1px);
    }
  }

  /* The header has two lines here. */
  @media (min-width: 560px) and (max-width: 700px) and (max-height: 500px) {
    .arena {
      height: calc(100svh - 2 * var(--header-height));
    }
  }
</style>

<!-- @component The stage, and what floats over it. -->
<script lang="ts">
  import { controls } from '$lib/browser/input';
  import Stage from '../stage/Stage.svelte';
  import CountIn from './CountIn.svelte';
  import Key from './Key.svelte';
  import NextTick from './NextTick.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { playback, switches, rival } = $derived(room);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (room.placing = null)} />

<div class={['arena', { recording: rival.isRecording }]}>
  <Stage
    timeline={playback.timeline}
    tick={playback.tick}
    scene={playback.scene}
    overlays={switches.overlays}
    showInputs={switches.isOn('inputs')}
    sparks={switches.isOn('sparks')}
    draggable={playback.paused}
    ondrag={(player, to, done) => done && room.drag(player, to)}
    placing={room.placing !== null}
    onplace={(at) => room.place(at)}
  />
  {#if playback.countIn > 0}<CountIn {room} />{/if}
  <div class="tray">
    {#if room.placing !== null}
      <div class="floating notice">
        Choose a place on the floor.
        <button class="button quiet" onclick={() => (room.placing = null)}>Cancel</button>
      </div>
    {:else if rival.isRecording}
      <div class="floating notice">
        <span role="status">Recording: you are playing {rival.character.data.name}.</span>
        <button class="button" onclick={() => rival.stopRecording()}>Stop <Key action="record" /></button>
      </div>
    {:else if room.trial}
      {#await import('./combos') then { TrialStrip }}
        {#if room.trial}<TrialStrip {room} run={room.trial} />{/if}
      {/await}
    {/if}
    {#if room.notes.writing || playback.caption.notes.length > 0}
      <div class="notes">
        {#await import('../share/NoteCard.svelte')}
          <!-- What is typed before the field arrives must not play the game. -->
          {#if room.notes.writing}<span {@attach () => controls.intercept(() => false)}></span>{/if}
        {:then { default: NoteCard }}<NoteCard {room} />{/await}
      </div>
    {/if}
    <div class="next"><NextTick {room} /></div>
  </div>
</div>

<style>
  .arena {
    position: relative;
    min-height: 0;
  }

  .recording::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--active);
    pointer-events: none;
  }

  .tray {
    position: absolute;
    inset: 84px 8px 8px;
    display: grid;
    place-items: end;
    gap: 6px;
    pointer-events: none;
  }

  .tray :global(.floating) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: 6px;
    padding: 5px 5px 5px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--bg);
    pointer-events: auto;
  }

  .notes {
    display: grid;
    place-self: start stretch;
  }

  .notice {
    place-self: start center;
  }

  /* A phone's stage is too small to cover. A row under it has the toggles, or a note, and never changes height. */
  @media (max-width: 760px), (max-height: 500px) {
    .arena {
      --row: 52px;
      padding-bottom: var(--row);
    }

    .tray {
      inset: 56px 6px 1px;
    }

    .next,
    .notes {
      position: absolute;
      inset: auto 0 0;
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      place-self: auto;
      place-items: center;
      min-height: calc(var(--row) - 2px);
    }

    .notes {
      z-index: 1;
    }

    .next :global(.floating) {
      border: 0;
    }

    .notes:has(:global(.floating)) + .next {
      visibility: hidden;
    }
  }

  @media (max-width: 559px), (max-width: 760px) and (min-height: 501px) {
    .arena {
      height: calc(min(72vw, 60svh) + var(--row));
    }
  }
</style>

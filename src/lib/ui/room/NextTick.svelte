<!-- @component What the next step will hold, as toggles that stay down until clicked again. -->
<script lang="ts">
  import { keysOf } from '$lib/game/input';
  import { opponentOf } from '$lib/game/player';
  import { ARROWS } from '../meter/paint/lanes';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { playback } = $derived(room);
  const player = $derived(room.rival.isRecording ? opponentOf(playback.player) : playback.player);
</script>

<div class={['floating', { playing: !playback.paused }]} role="group" aria-label="Hold on the next step">
  <span class="muted" aria-hidden="true">{playback.paused ? 'Next step' : 'Hold'}</span>
  {#each keysOf(room.characters[player].buttons) as { name, bit }, index (bit)}
    <button
      class={['button', { held: playback.held & bit }]}
      aria-label="Hold {name}"
      aria-pressed={(playback.toggled & bit) !== 0}
      onclick={() => playback.toggle(bit)}
    >
      {ARROWS[index] ?? name}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 4px;
  }

  span {
    width: 62px;
  }

  .button {
    min-width: calc(var(--control) + 2px);
    padding: 0 6px;
    font-weight: 600;
  }

  /* A phone or a tablet may have no keys at all, so there the toggles stay during play. */
  @media (min-width: 761px) and (not (pointer: coarse)) {
    div.floating.playing {
      display: none;
    }
  }

  /* One row, however many buttons the fighter has. */
  @media (max-width: 760px), (max-height: 500px) {
    div.floating[role] {
      flex-wrap: nowrap;
      gap: 3px;
      width: 100%;
      padding-inline: 0;
    }

    span {
      display: none;
    }

    .button {
      flex: 0 1 48px;
      min-width: 0;
      padding: 0;
      overflow: hidden;
    }
  }

  .held {
    border-color: var(--text);
    background: var(--hover);
  }
</style>

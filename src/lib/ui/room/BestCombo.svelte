<script lang="ts">
  import type { Take } from '$lib/lab/take';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { playback } = $derived(room);
  let origin = $state.raw<{ take: Take; tick: number } | null>(null);

  function ask() {
    playback.paused = true;
    origin = { take: playback.timeline.take, tick: playback.tick };
  }

  function play(take: Take, tick: number) {
    room.demonstrate(take);
    playback.seek(tick);
    playback.paused = false;
  }
</script>

<button class="button" aria-label="Best combo from here" title="Best combo from here" onclick={ask}>
  <Sparkles /><span>Best combo</span>
</button>
{#if origin}
  {#await import('../combos/FromHere.svelte') then { default: FromHere }}
    <FromHere
      {...origin}
      player={playback.player}
      names={room.names}
      onplay={play}
      onclose={() => (origin = null)}
    />
  {/await}
{/if}

<style>
  @media (max-width: 1340px) {
    button {
      padding: 0 6px;
    }

    span {
      display: none;
    }
  }
</style>

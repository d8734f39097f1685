<script lang="ts">
  import { opponentOf } from '$lib/game/player';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { playback, names } = $derived(room);
  const other = $derived(names[opponentOf(playback.player)]);
</script>

<div>
  <strong class="mono">{playback.countIn}</strong>
  <p role="status">
    You play {names[playback.player]}.
    {#if playback.keepsRecording}{other} repeats its recording.{/if}
  </p>
</div>

<style>
  div {
    position: absolute;
    top: 72px;
    left: 50%;
    padding: 4px 18px 10px;
    border-radius: 12px;
    background: #0f1116d9;
    text-align: center;
    translate: -50%;
    pointer-events: none;
  }

  strong {
    color: var(--accent);
    font-size: 44px;
    line-height: 1.2;
  }
</style>

<!-- @component What a player has held, newest first, and for how many ticks. -->
<script lang="ts">
  import type { Player } from '$lib/game/player';
  import type { HeldInput } from '$lib/lab/readout';
  import InputGlyphs from './InputGlyphs.svelte';

  const { player, rows, buttons }: { player: Player; rows: HeldInput[]; buttons: readonly string[] } =
    $props();

  const MOST_TICKS = 999;
</script>

{#if rows.length > 0}
  <ol aria-label="Player {player + 1} inputs" class={{ second: player === 1 }}>
    {#each rows as { tick, ticks, input } (tick)}
      <li>
        <span class="mono">{Math.min(ticks, MOST_TICKS)}{ticks > MOST_TICKS ? '+' : ''}</span>
        <InputGlyphs {input} {buttons} />
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    position: absolute;
    top: 76px;
    left: 16px;
    min-width: 96px;
    margin: 0;
    padding: 4px 6px;
    border-radius: var(--radius);
    background: #0f1116a8;
    contain: content;
    list-style: none;
  }

  .second {
    right: 16px;
    left: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 22px;
  }

  .second li {
    flex-direction: row-reverse;
  }

  span {
    width: 4ch;
    margin: 0 2px;
    color: var(--soft);
    font-size: 11px;
    text-align: right;
  }

  @container stage (width < 720px) {
    ol {
      min-width: 0;
      margin: 0 -10px;
      padding: 2px;
    }
  }
</style>

<!-- @component What a player has held, newest first, and for how many ticks. -->
<script lang="ts">
  import type { Player } from '$lib/game/player';
  import { countUpTo } from '$lib/lab/events';
  import { inputHistory } from '$lib/lab/readout';
  import type { Timeline } from '$lib/lab/timeline';
  import InputGlyphs from './InputGlyphs.svelte';

  interface Props {
    timeline: Timeline;
    player: Player;
    tick: number;
    /** How many inputs to list. */
    most: number;
  }

  const { timeline, player, tick, most }: Props = $props();

  const MOST_TICKS = 999;

  const { buttons } = $derived(timeline.setup.characters[player]);
  /** The list changes when an input does. Between times, only the count of the newest goes up. */
  const changes = $derived(timeline.inputChanges[player]);
  const since = $derived(changes[countUpTo(changes, tick) - 1]?.tick ?? 0);
  const rows = $derived(inputHistory(timeline, player, since, most));

  const shown = (ticks: number) => (ticks > MOST_TICKS ? `${MOST_TICKS}+` : ticks);
</script>

{#if rows.length > 0}
  <ol aria-label="Player {player + 1} inputs" class={{ second: player === 1 }}>
    {#each rows as row (row.tick)}
      <li>
        <span class="mono">{shown(row === rows[0] ? tick + 1 - since : row.ticks)}</span>
        <InputGlyphs input={row.input} {buttons} />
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

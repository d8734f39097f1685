<!-- @component One fighter's portrait, health and gauges. Player 2's is the mirror image of player 1's. -->
<script lang="ts">
  import type { Player } from '$lib/game/player';
  import type { FighterView } from '$lib/game/scene';
  import GaugeBar from './GaugeBar.svelte';

  interface Props {
    player: Player;
    name: string;
    color: string;
    portrait: string | null;
    fighter: FighterView;
    /** What the combo under way has taken. */
    lost: number;
  }

  const { player, name, color, portrait, fighter, lost }: Props = $props();

  const { health, gauges } = $derived(fighter);
  let unreadable = $state<string | null>(null);
</script>

<div class="status" dir={player === 0 ? 'ltr' : 'rtl'}>
  {#if portrait && portrait !== unreadable}
    <img src={portrait} alt="" style:border-color={color} onerror={() => (unreadable = portrait)} />
  {/if}
  <div class="bars">
    <GaugeBar
      gauge={health}
      label="Player {player + 1} health"
      recoverable={health.recoverable}
      before={health.value + lost}
      colors={['#f2655a', '#ffd84d']}
    />
    <div class="caption">
      <bdi class="name">{name}</bdi>
      <bdi class="figure">{health.value}</bdi>
      {#each gauges as gauge, index (index)}
        <div class="gauge">
          <GaugeBar {gauge} label="Player {player + 1} {gauge.label}" colors={['#3f8cff', '#5fdde5']} />
          <bdi class="figure">{gauge.label} {gauge.value}</bdi>
        </div>
      {/each}
    </div>
  </div>
</div>

<style>
  .status {
    --bar-height: 20px;
    display: flex;
    gap: 8px;
    min-width: 0;
  }

  img {
    flex: none;
    width: 44px;
    height: 44px;
    border: 2px solid;
    border-radius: 8px;
    background: var(--panel);
    object-fit: cover;
  }

  img:dir(rtl) {
    scale: -1 1;
  }

  .bars {
    flex: 1;
    min-width: 0;
  }

  .caption {
    display: flex;
    align-items: center;
    gap: 0 8px;
    margin-top: 3px;
    font-weight: 700;
    white-space: nowrap;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    text-transform: uppercase;
  }

  .figure {
    font-variant-numeric: tabular-nums;
  }

  .gauge {
    --bar-height: 10px;
    display: grid;
    flex: 0 1 190px;
    grid-template-columns: minmax(30px, 1fr) minmax(62px, auto);
    align-items: center;
    gap: 6px;
    margin-inline-start: auto;
    color: var(--soft);
    font-size: 11px;
    font-weight: 500;
    text-align: center;
  }

  @container stage (width < 820px) {
    .status {
      --bar-height: 14px;
      font-size: 11px;
    }

    img {
      display: none;
    }

    .caption {
      flex-wrap: wrap;
    }

    .gauge {
      margin-inline-start: 0;
    }
  }
</style>

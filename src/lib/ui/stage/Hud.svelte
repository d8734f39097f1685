<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { PLAYERS, type Player } from '$lib/game/player';
  import type { Scene } from '$lib/game/scene';
  import { lastUpTo } from '$lib/lab/events';
  import { comboAt } from '$lib/lab/readout';
  import type { Timeline } from '$lib/lab/timeline';
  import FighterStatus from './FighterStatus.svelte';
  import InputHistory from './InputHistory.svelte';

  interface Props {
    timeline: Timeline;
    tick: number;
    scene: Scene;
    /** How many of each player's inputs to list. */
    inputRows: number;
  }

  const { timeline, tick, scene, inputRows }: Props = $props();

  const CALLOUTS = {
    counter: 'Counter',
    throw: 'Throw',
    tech: 'Throw escaped',
    armour: 'Armour',
    'guard-break': 'Guard broken',
  };

  const characters = $derived(timeline.setup.characters);
  const portraits = $derived(characters.map((character) => roster.artOf(character).portrait));
  const combo = $derived(comboAt(timeline, tick));
  const callout = $derived.by(() => {
    const hit = lastUpTo(timeline.hits, tick);
    return hit?.detail && tick - hit.tick < timeline.ruleset.tickRate ? CALLOUTS[hit.detail] : '';
  });
</script>

{#snippet status(player: Player)}
  <FighterStatus
    {player}
    name={characters[player].data.name}
    color={characters[player].data.color}
    portrait={portraits[player]}
    fighter={scene.fighters[player]}
    lost={combo?.open && combo.attacker !== player ? combo.damage : 0}
  />
{/snippet}

<div class="top">
  {@render status(0)}
  <div class={['combo', { over: !combo?.open }]}>
    {#if combo}
      <strong>{combo.hits} {combo.hits === 1 ? 'hit' : 'hits'}</strong>
      <span>{combo.damage} damage</span>
    {/if}
    {#if callout}
      <em>{callout}</em>
    {/if}
  </div>
  {@render status(1)}
</div>

{#each PLAYERS as player (player)}
  <InputHistory {timeline} {player} {tick} most={inputRows} />
{/each}

<style>
  .top {
    position: absolute;
    inset: 16px 16px auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 18% minmax(0, 1fr);
    align-items: start;
  }

  .combo {
    display: grid;
    justify-content: center;
    justify-items: center;
    white-space: nowrap;
  }

  strong {
    color: var(--accent);
    font-size: 26px;
    font-weight: 800;
    line-height: 1;
    word-spacing: 0.12em;
    text-transform: uppercase;
  }

  .over,
  .over strong {
    color: var(--soft);
  }

  em {
    margin-top: 3px;
    padding: 0 7px;
    border-radius: 3px;
    background: var(--bad);
    color: var(--bg);
    font-size: 11px;
    font-style: normal;
    font-weight: 700;
    text-transform: uppercase;
  }

  @container stage (width < 720px) {
    .top {
      inset: 8px 6px auto;
      grid-template-columns: minmax(0, 1fr) 80px minmax(0, 1fr);
      font-size: 11px;
    }

    strong {
      font-size: 16px;
    }
  }
</style>

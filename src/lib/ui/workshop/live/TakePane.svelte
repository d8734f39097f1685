<!-- @component The game beside the editor. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { Clock } from '$lib/browser/clock';
  import { bothPlayers } from '$lib/game/player';
  import { liveWindow, readMeter } from '$lib/lab/meter';
  import type { Timeline } from '$lib/lab/timeline';
  import { count } from '../../library/wording';
  import FrameMeter from '../../meter/FrameMeter.svelte';
  import Stage from '../../stage/Stage.svelte';
  import type { Live } from './live.svelte';

  const { live }: { live: Live } = $props();

  const CELLS = 48;
  const OVERLAYS = ['hit', 'hurt', 'throw'] as const;

  let isPlaying = $state(false);

  const { timeline, tick, subject } = $derived(live);
  const scene = $derived(timeline.match.view(timeline.stateAt(tick)));
  const names = $derived(bothPlayers((player) => `P${player + 1}`));
  const meter = $derived.by(() => {
    const exchange =
      subject === 'room' ? liveWindow(timeline, tick, CELLS).from : Math.max(1, live.moveStart);
    const isInside = tick >= exchange - 1 && tick < exchange + CELLS;
    const from = isInside ? exchange : Math.max(1, exchange + Math.floor((tick - exchange) / CELLS) * CELLS);
    return readMeter(timeline, { from, to: from + CELLS - 1 });
  });

  function outcomeOf({ hits }: Timeline): string {
    const landed = hits.filter(({ result }) => result === 'hit');
    const damage = landed.reduce((sum, hit) => sum + hit.damage, 0);
    const longest = landed.reduce((most, hit) => Math.max(most, hit.combo), 0);
    return `${count(landed.length, 'hit')}, ${damage} damage, longest combo ${longest}`;
  }

  const outcome = $derived(subject === 'room' ? outcomeOf(timeline) : '');
  const oldOutcome = $derived(subject === 'room' ? outcomeOf(live.originalTimeline) : '');

  $effect(() => {
    if (!isPlaying) return;
    const clock = new Clock({
      poll() {},
      tick: () => (live.tick = live.tick < live.timeline.length ? live.tick + 1 : 0),
      draw() {},
    });
    clock.tickRate = live.draft.original.ruleset.tickRate;
    return clock.start();
  });
</script>

<section aria-label="Live game">
  <div class="bar">
    <button
      class="button icon"
      aria-label={isPlaying ? 'Pause' : 'Play'}
      onclick={() => (isPlaying = !isPlaying)}
    >
      {#if isPlaying}<Pause />{:else}<Play />{/if}
    </button>
    <button class="button quiet" aria-pressed={subject === 'move'} onclick={() => (live.subject = 'move')}>
      This move
    </button>
    <button
      class="button quiet"
      aria-pressed={subject === 'room'}
      disabled={!live.hasRoomTake}
      onclick={() => (live.subject = 'room')}
    >
      Room’s take
    </button>
    <span class="mono muted">{tick} / {timeline.length}</span>
  </div>
  <div class="stage"><Stage {timeline} {tick} {scene} overlays={OVERLAYS} /></div>
  <div class="meter">
    <FrameMeter {meter} {names} label="Frame meter" playhead={tick} onseek={(to) => (live.tick = to)} />
    {#if subject === 'room'}
      <input
        type="range"
        aria-label="Tick of the take"
        min="0"
        max={timeline.length}
        bind:value={live.tick}
      />
      <p>
        {outcome}. {#if oldOutcome !== outcome}<span class="was">Was {oldOutcome}.</span>{/if}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 8px 12px;
  }

  .bar .quiet {
    padding-inline: 8px;
  }

  .bar span {
    margin-left: auto;
    overflow: hidden;
    font-size: 12px;
    white-space: nowrap;
  }

  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .meter {
    --track-names: 26px;
    padding: 6px 12px;
  }

  input {
    width: 100%;
    margin: 0;
  }

  p {
    color: var(--soft);
    font-size: 12px;
  }

  .was {
    color: var(--accent);
  }
</style>

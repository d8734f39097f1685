<!-- @component One move: its picture and timeline, its figures, and what changes its advantage. -->
<script lang="ts">
  import type { MoveData } from '$lib/analysis/frame-table';
  import type { Sample } from '$lib/analysis/questions';
  import { fromPlain, Run } from '$lib/browser/analysis';
  import MeterLegend from '$lib/ui/meter/MeterLegend.svelte';
  import { tableColumns } from '../columns';
  import MoveFacts from '../MoveFacts.svelte';
  import MoveName from '../MoveName.svelte';
  import { takesOf } from '../proofs';
  import { asking } from '../questions/asking.svelte';
  import { namesOf, type Sheet } from '../sheet';
  import Viewer from '../Viewer.svelte';
  import AdvantagePlot from './AdvantagePlot.svelte';

  const { sheet, move }: { sheet: Sheet; move: MoveData } = $props();

  /** Below 0 for a move that is made holding something, which has no plots. */
  const place = $derived(sheet.character.actions.indexOf(move.action));
  const curves = asking(() => (place < 0 ? null : new Run('curves', sheet.characters, { move: place })));
  const takes = $derived(takesOf(move));
  const figures = $derived(tableColumns([move]).filter(({ isNumeric }) => isNumeric));

  let chosen = $state(0);
  /** A point of a plot takes the place of the chosen take. */
  let point = $state.raw<{ sample: Sample; title: string } | null>(null);
  const shown = $derived(
    point
      ? {
          title: point.title,
          take: fromPlain(point.sample.proof, sheet.characters),
          tick: point.sample.proof.tick,
        }
      : takes.at(chosen),
  );
  const plots = $derived([
    {
      title: 'Advantage against distance',
      axis: 'starting distance, px',
      samples: curves.run?.result?.byDistance ?? [],
      where: (at: number) => `from ${at} px`,
      empty: 'It leaves no advantage to plot: it does not land on a standing opponent.',
    },
    {
      title: 'Advantage against the active tick that lands',
      axis: 'active tick',
      samples: curves.run?.result?.byTick ?? [],
      where: (at: number) => `on active tick ${at}`,
      empty:
        move.hits > 0 && move.reach === null
          ? 'It lands from any distance, at no set tick.'
          : 'No tick lands.',
    },
  ]);
</script>

<div class="study">
  <section class="card view" aria-label="Picture and timeline">
    <div class="toolbar">
      <h2><MoveName {move} /></h2>
      {#if point}<span class="button" aria-hidden="true">{point.title}</span>{/if}
      {#each takes as { title }, index (title)}
        <button
          class="button"
          aria-pressed={!point && index === chosen}
          onclick={() => ([chosen, point] = [index, null])}
        >
          {title}
        </button>
      {/each}
    </div>
    {#if shown}
      <Viewer
        take={shown.take}
        tick={shown.tick}
        label="{move.input} {shown.title.toLowerCase()}"
        names={namesOf(sheet)}
        solo={shown.take === move.takes.whiff}
      />
      <MeterLegend />
    {:else}
      <p class="notice muted">It could not be made to come out.</p>
    {/if}
  </section>

  <div class="side">
    <section class="card" aria-label="Figures">
      <MoveFacts {move} {figures} />
    </section>
    {#each place < 0 ? [] : plots as { empty, ...plot } (plot.title)}
      <AdvantagePlot
        {...plot}
        empty={curves.isRunning ? 'Playing it…' : curves.run?.error || empty}
        chosen={point?.sample}
        onchoose={(sample, title) => (point = { sample, title })}
      />
    {/each}
  </div>
</div>

<style>
  .study {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
    gap: 14px;
  }

  .view,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  .view {
    --picture-height: 400px;
  }

  .view .toolbar {
    gap: 6px;
  }

  h2 {
    flex: 1 1 270px;
    font-size: 17px;
  }

  span.button {
    border-color: var(--accent);
    color: var(--accent);
    pointer-events: none;
  }

  @media (max-width: 960px) {
    .study {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

<!-- @component One move: its picture and timeline, its figures, and what changes its advantage. -->
<script lang="ts">
  import { NO_FIGURE } from '$lib/analysis/columns';
  import type { MoveData } from '$lib/analysis/frame-table';
  import type { Sample } from '$lib/analysis/questions';
  import { fromPlain, Run } from '$lib/browser/analysis';
  import MeterLegend from '$lib/ui/meter/MeterLegend.svelte';
  import { tableColumns } from '../columns';
  import Figure from '../Figure.svelte';
  import { takesOf } from '../proofs';
  import { asking } from '../questions/asking.svelte';
  import { namesOf, type Sheet } from '../sheet';
  import Viewer from '../Viewer.svelte';
  import AdvantagePlot from './AdvantagePlot.svelte';

  const { sheet, move }: { sheet: Sheet; move: MoveData } = $props();

  const curves = asking(
    () => new Run('curves', sheet.characters, { move: sheet.character.actions.indexOf(move.action) }),
  );
  const takes = $derived(takesOf(move));
  const columns = $derived(tableColumns([move]).filter(({ key }) => key !== 'input' && key !== 'move'));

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
      <h2><span class="mono">{move.input}</span> {move.move === move.input ? '' : move.move}</h2>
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
      <p class="notice muted">It does not come out from standing.</p>
    {/if}
  </section>

  <div class="side">
    <section class="card" aria-label="Figures">
      <dl>
        {#each columns.filter(({ isNumeric }) => isNumeric) as column (column.key)}
          <div>
            <dt class="muted">{column.label}</dt>
            <dd><Figure {column} {move} /></dd>
          </div>
        {/each}
      </dl>
      {#each columns.filter(({ isNumeric, show }) => !isNumeric && show(move) !== NO_FIGURE) as { key, label, show } (key)}
        <p>
          <span class="muted">{label}</span> <span class={{ mono: key === 'cancels' }}>{show(move)}</span>
        </p>
      {/each}
      {#if move.notes.length > 0}<p>{move.notes.join(' ')}</p>{/if}
    </section>
    {#each plots as { empty, ...plot } (plot.title)}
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
    overflow-wrap: anywhere;
  }

  h2 .mono {
    margin-right: 4px;
    color: var(--accent);
    font-weight: 400;
  }

  span.button {
    border-color: var(--accent);
    color: var(--accent);
    pointer-events: none;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(80px, 1fr));
    gap: 8px 12px;
    margin: 0 0 8px;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dt {
    font-size: 11px;
  }

  dd {
    margin: 0;
    font-size: 19px;
    overflow-wrap: anywhere;
  }

  .side p {
    color: var(--soft);
    overflow-wrap: anywhere;
  }

  @media (max-width: 960px) {
    .study {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

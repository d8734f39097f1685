<!-- @component A question's tables, beside the take that proves whichever figure is chosen. -->
<script lang="ts" generics="Subject">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { fromPlain } from '$lib/browser/analysis';
  import { namesOf, type Sheet } from '../sheet';
  import Viewer from '../Viewer.svelte';
  import Matrix from './Matrix.svelte';
  import { firstFinding, type Finding, type Row, type Table } from './table';

  interface Props {
    sheet: Sheet;
    sections: { heading: string; about: string; table: Table<Subject>; empty: string; footnote?: string }[];
    isRunning: boolean;
    legend?: Snippet;
    /** More about the chosen finding. It can have another take shown in that one's place. */
    more?: Snippet<[Subject, { shown: string; show: (finding: Finding) => void }]>;
  }

  const { sheet, sections, isRunning, legend, more }: Props = $props();

  let wanted = $state.raw<{ row: string; id: string }>();
  let card = $state<HTMLElement>();

  function find(isIn: (row: Row) => boolean, isWanted: (finding: Finding) => boolean) {
    for (const { table } of sections) {
      const found = firstFinding(table, table.rows.filter(isIn), isWanted);
      if (found) return found;
    }
  }

  const chosen = $derived(
    (wanted &&
      find(
        ({ id }) => id === wanted!.row,
        ({ id }) => id === wanted!.id,
      )) ??
      find(
        () => true,
        ({ shade }) => shade !== undefined || !legend,
      ) ??
      find(
        () => true,
        () => true,
      ),
  );
  /** Each report brings fresh findings, which must not send the viewer back to its start. */
  const identity = $derived(chosen && `${chosen.id} ${chosen.claim}`);
  const steady = $derived(identity ? untrack(() => chosen) : undefined);
  let shown: Finding | undefined = $derived(steady);
  const proof = $derived(shown?.prove());

  function choose({ id }: Finding, row: Row) {
    wanted = { row: row.id, id };
    shown = steady;
    card?.scrollIntoView({ block: 'nearest', behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
  }
</script>

<div class={['board', { alone: !shown }]}>
  <div class="tables">
    {#each sections as { heading, about, table, empty, footnote } (heading)}
      <section class="card" aria-busy={isRunning}>
        <header>
          <h2>{heading}</h2>
          {@render legend?.()}
          <p class="muted">{about}</p>
        </header>
        {#if table.rows.length > 0}
          <Matrix {table} chosen={chosen?.id} onchoose={choose} />
        {:else}
          <p class="notice muted">{isRunning ? 'Trying every timing…' : empty}</p>
        {/if}
        {#if footnote}<p class="muted footnote">{footnote}</p>{/if}
      </section>
    {/each}
  </div>

  {#if shown && proof}
    <section class="card proof" aria-label="Proof" bind:this={card}>
      <div aria-live="polite">
        <h2 class="mono">{shown.title}</h2>
        <p>{shown.claim}</p>
      </div>
      <Viewer
        take={fromPlain(proof, sheet.characters)}
        tick={proof.tick}
        label={shown.title}
        names={namesOf(sheet)}
      />
      {#if steady?.subject}{@render more?.(steady.subject, {
          shown: shown.id,
          show: (finding) => (shown = finding),
        })}{/if}
    </section>
  {/if}
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 460px;
    align-items: start;
    gap: 14px;
  }

  .alone,
  .tables,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 16px;
  }

  header p {
    flex-basis: 100%;
  }

  .footnote {
    font-size: 12px;
  }

  h2,
  p {
    overflow-wrap: anywhere;
  }

  .proof {
    position: sticky;
    top: 12px;
    scroll-margin: 12px;
  }

  .proof h2 {
    color: var(--accent);
    font-weight: 400;
  }

  .proof p {
    min-height: 2lh;
    color: var(--soft);
  }

  @media (max-width: 1060px) {
    .board {
      grid-template-columns: minmax(0, 1fr);
    }

    .proof {
      position: static;
    }
  }
</style>

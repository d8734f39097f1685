<!-- @component A question's tables, beside the take that proves whichever figure is chosen. -->
<script lang="ts" generics="Subject">
  import { untrack, type Snippet } from 'svelte';
  import { fromPlain } from '$lib/browser/analysis';
  import { namesOf, type Sheet } from '../sheet';
  import Viewer from '../Viewer.svelte';
  import Matrix from './Matrix.svelte';
  import type { Finding, Table } from './table';

  interface Props {
    sheet: Sheet;
    sections: { heading: string; about: string; table: Table<Subject>; empty: string; footnote?: string }[];
    isRunning: boolean;
    legend?: Snippet;
    /** More about the chosen finding. It can have another take shown in that one's place. */
    more?: Snippet<[Subject, { shown: string; show: (finding: Finding) => void }]>;
  }

  const { sheet, sections, isRunning, legend, more }: Props = $props();

  let chosenId = $state<string>();
  let card = $state<HTMLElement>();

  const findings = $derived(
    sections
      .flatMap(({ table }) => table.rows.flatMap(({ cells }) => cells.flat()))
      .filter((cell) => typeof cell !== 'string'),
  );
  const chosen = $derived(
    findings.find(({ id }) => id === chosenId) ??
      findings.find(({ shade }) => shade !== undefined) ??
      findings.at(0),
  );
  /** Each report brings fresh copies, which must not send the viewer back to its start. */
  const identity = $derived(chosen && JSON.stringify([chosen.id, chosen.proof]));
  let shown: Finding | undefined = $derived(identity ? untrack(() => chosen) : undefined);
  const subject = $derived(identity ? untrack(() => chosen!.subject) : undefined);

  function choose({ id }: Finding) {
    [chosenId, shown] = [id, findings.find((finding) => finding.id === id)];
    card?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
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

  {#if shown}
    <section class="card proof" aria-label="Proof" bind:this={card}>
      <div aria-live="polite">
        <h2 class="mono">{shown.title}</h2>
        <p>{shown.claim}</p>
      </div>
      <Viewer
        take={fromPlain(shown.proof, sheet.characters)}
        tick={shown.proof.tick}
        label={shown.title}
        names={namesOf(sheet)}
      />
      {#if subject}{@render more?.(subject, { shown: shown.id, show: (finding) => (shown = finding) })}{/if}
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

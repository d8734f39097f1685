<!-- @component The drafts in this browser, and the ways to begin one. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { createDraft } from '$lib/browser/drafts';
  import { roster, type Entry } from '$lib/browser/library';
  import type { Files } from '$lib/workshop/edit/files';
  import { reportingErrors } from '../common/toasts.svelte';
  import CharacterCard from '../library/CharacterCard.svelte';
  import { openDraft } from './address';
  import { MAKERS, type Maker } from './extensions';

  let maker = $state.raw<Maker | null>(null);

  const drafts = $derived(roster.entries.filter(({ origin }) => origin === 'draft').reverse());
  const others = $derived(roster.entries.filter(({ origin }) => origin !== 'draft'));

  const create = (files: Files) => reportingErrors(async () => openDraft(await createDraft(files)));
</script>

{#snippet cards(entries: Entry[], verb: string, query: 'draft' | 'copy')}
  <ul>
    {#each entries as entry (entry.id)}
      <CharacterCard {entry}>
        <a
          href={resolve(`/workshop/?${query}=${encodeURIComponent(entry.id)}`)}
          aria-label="{verb}: {entry.name}"
        >
          {verb}
        </a>
      </CharacterCard>
    {/each}
  </ul>
{/snippet}

<div class="start">
  <div class="column">
    <h1>Workshop</h1>
    <p class="muted">
      Make and tune a fighter beside the running game. Drafts are kept in this browser, and play on every
      page.
    </p>
    {#each MAKERS as each (each.label)}
      <button class="card maker" onclick={() => (maker = each)}>
        <strong>{each.label}</strong>
        <span class="muted">{each.hint}</span>
      </button>
    {/each}
  </div>

  <div class="column">
    <section class="card" aria-labelledby="drafts">
      <h2 id="drafts">Your drafts</h2>
      {#if drafts.length > 0}
        {@render cards(drafts, 'Edit', 'draft')}
      {:else}
        <p class="muted">None yet. Make a new fighter, or copy one of those below.</p>
      {/if}
    </section>
    <section class="card" aria-labelledby="copies">
      <h2 id="copies">Start from a copy</h2>
      {@render cards(others, 'Edit a copy', 'copy')}
      <p class="muted">
        To edit your own files, import them in the <a href={resolve('/library/')}>Library</a> first.
      </p>
    </section>
  </div>
</div>

{#if maker}
  {#await maker.load() then { default: MakerDialog }}
    <MakerDialog oncreate={create} onclose={() => (maker = null)} />
  {/await}
{/if}

<style>
  .start {
    display: grid;
    grid-template-columns: 300px minmax(0, 1fr);
    align-items: start;
    gap: 24px;
    width: min(100%, 1340px);
    margin: 0 auto;
    padding: 20px 16px;
  }

  .column,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  section {
    padding: 14px;
  }

  .maker {
    display: grid;
    gap: 2px;
    border: 1px solid var(--line-strong);
    text-align: left;
    cursor: pointer;
  }

  .maker:hover {
    border-color: var(--accent);
  }

  strong {
    color: var(--accent);
    font-size: 14px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  @media (max-width: 800px) {
    .start {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

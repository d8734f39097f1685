<!-- @component Characters that came from one place. `children` lists their problems, and is drawn only when opened. -->
<script lang="ts">
  import type { Entry } from '$lib/browser/library';
  import type { Tally } from '$lib/library/tally';
  import type { Snippet } from 'svelte';
  import Paged from '../room/Paged.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import { count } from './wording';

  interface Props {
    title: string;
    notes: string[];
    entries: Entry[];
    tally: Tally;
    actions?: Snippet;
    children?: Snippet;
  }

  const { title, notes, entries, tally, actions, children }: Props = $props();

  const id = $props.id();
  // An error means that a character is missing, which should not take a click to explain.
  let open = $derived(tally.errors > 0);
</script>

<section class="card" aria-labelledby={id}>
  <div class="top">
    <div>
      <h2 {id}>{title}</h2>
      <p class="muted">{[count(entries.length, 'character'), ...notes].join(' · ')}</p>
    </div>
    {@render actions?.()}
  </div>

  {#if tally.errors + tally.warnings > 0}
    <details bind:open>
      <summary>
        {#if tally.errors > 0}<span class="bad">{count(tally.errors, 'error')}</span>{/if}
        {#if tally.warnings > 0}<span>{count(tally.warnings, 'warning')}</span>{/if}
        <span class="muted">
          {tally.errors > 0 ? 'A character with an error is left out.' : 'Every character still opens.'}
        </span>
      </summary>
      {#if open}{@render children?.()}{/if}
    </details>
  {/if}

  <Paged items={entries} what="characters" size={36} textOf={({ name, id }) => `${name} ${id}`}>
    {#snippet children(shown)}
      <ul>
        {#each shown as entry (entry.id)}<CharacterCard {entry} />{/each}
      </ul>
    {/snippet}
  </Paged>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 14px;
  }

  .top {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 12px;
    overflow-wrap: anywhere;
  }

  summary {
    cursor: pointer;
  }

  summary span {
    margin-right: 6px;
  }

  details[open] summary {
    margin-bottom: 10px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(296px, 100%), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>

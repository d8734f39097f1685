<!-- @component The editor's frame, for either format: its own panes, with the live game and the figures beside them. -->
<script lang="ts">
  import { onNavigate } from '$app/navigation';
  import type { Draft } from '$lib/browser/drafts';
  import { untrack, type Snippet } from 'svelte';
  import Tabs from '../common/Tabs.svelte';
  import DraftControls from './DraftControls.svelte';
  import { PANELS } from './extensions';
  import Figures from './live/Figures.svelte';
  import { Live, type Cue } from './live/live.svelte';
  import TakePane from './live/TakePane.svelte';
  import Problems from './Problems.svelte';

  interface Props {
    draft: Draft;
    cue: Cue;
    /** The FOITIN move that is open. */
    move: string | null;
    tabs: readonly string[];
    tab: string;
    /** Steps a tick or a frame. */
    onstep: (by: number) => void;
    list: Snippet;
    easel: Snippet;
    deck: Snippet;
    panel: Snippet<[tab: string]>;
  }

  let { draft, cue, move, tabs, tab = $bindable(), onstep, list, easel, deck, panel }: Props = $props();

  const STEPS = new Map([
    [',', -1],
    ['.', 1],
  ]);

  const live = untrack(() => new Live(draft, () => cue));
  const panels = $derived(
    PANELS.filter(({ ruleset }) => !ruleset || ruleset === draft.original.data.ruleset),
  );

  $effect(() => draft.watch());

  // The next page loads the draft from storage.
  onNavigate(() => draft.settled());

  function stepByKey({ key, target }: KeyboardEvent) {
    if (STEPS.has(key) && !(target as Element).closest('input, select, textarea, dialog'))
      onstep(STEPS.get(key)!);
  }
</script>

<svelte:window onkeydown={stepByKey} />

<DraftControls {draft} onplay={() => live.playInRoom()} />

<div class="bench">
  <div class="list">
    <div class="title">
      <h1 dir="auto">{draft.character.data.name}</h1>
      <span class="muted">{draft.isSettled ? 'draft' : 'saving…'}</span>
    </div>
    {@render list()}
  </div>
  <div class="easel">{@render easel()}</div>
  <div class="deck">
    {@render deck()}
    <Problems {draft} />
  </div>
  <div class="take"><TakePane {live} /></div>
  <div class="side">
    <Figures {live} />
    <Tabs label="Editor panels" tabs={[...tabs, ...panels.map(({ label }) => label)]} bind:selected={tab}>
      {#snippet children(selected)}
        {const extension = $derived(panels.find(({ label }) => label === selected))}
        {#if extension}
          {#await extension.load() then { default: Panel }}
            <Panel {draft} {move} />
          {:catch}
            <p role="alert">This panel could not be downloaded. Check the connection.</p>
          {/await}
        {:else}
          {@render panel(selected)}
        {/if}
      {/snippet}
    </Tabs>
  </div>
</div>

<style>
  .bench {
    display: grid;
    grid-template: 'list' 'easel' 420px 'deck' 'side' 'take' 420px / minmax(0, 1fr);
  }

  .list {
    display: flex;
    grid-area: list;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-height: 0;
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
  }

  .title {
    display: flex;
    align-items: baseline;
    gap: 8px;
    min-width: 0;
    max-width: 100%;
  }

  .title span {
    min-width: 50px;
    font-size: 12px;
  }

  h1 {
    overflow: hidden;
    font-size: 15px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .easel,
  .take {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .easel {
    grid-area: easel;
  }

  .take {
    grid-area: take;
  }

  .deck {
    display: grid;
    grid-area: deck;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 10px 12px;
    border-top: 1px solid var(--line);
  }

  .side {
    display: flex;
    grid-area: side;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
    padding: 12px 12px 0;
  }

  .side > :global([role='tabpanel']) {
    position: relative;
    margin: 0 -12px;
    padding: 2px 12px 12px;
    overflow-y: auto;
  }

  /* The editor's own three tabs fill a row, and the other panels' go under them. */
  .side > :global([role='tablist']) {
    flex-wrap: wrap;
  }

  .side > :global([role='tablist'] > :nth-child(-n + 3)) {
    flex-basis: 33%;
  }

  @media (min-width: 900px) {
    .bench {
      flex: 1;
      grid-template:
        'list list side' auto
        'easel take side' minmax(0, 1fr)
        'deck deck side' auto / minmax(0, 6fr) minmax(0, 5fr) clamp(310px, 24vw, 360px);
      min-height: 640px;
      /* The editor takes the window's height, whatever its panels hold. */
      contain: size;
    }

    .take,
    .side {
      border-left: 1px solid var(--line);
    }
  }

  @media (min-width: 1280px) {
    .bench {
      grid-template:
        'list easel take side' minmax(0, 1fr)
        'list deck deck side' auto / 184px minmax(0, 6fr) minmax(0, 5fr) clamp(310px, 24vw, 360px);
    }

    .list {
      flex-flow: column nowrap;
      align-items: stretch;
      padding: 12px;
      border-right: 1px solid var(--line);
      border-bottom: 0;
    }
  }
</style>

<script lang="ts">
  import { roster } from '$lib/browser/library';
  import MatchupPickers from '$lib/ui/common/MatchupPickers.svelte';
  import Tabs from '$lib/ui/common/Tabs.svelte';
  import { currentView, param, showMatchup, showView, VIEWS } from './address';
  import Compare from './Compare.svelte';
  import { followMatchup } from './following.svelte';
  import Measuring from './Measuring.svelte';
  import MovePage from './move/MovePage.svelte';
  import Moves from './Moves.svelte';
  import Gaps from './questions/Gaps.svelte';
  import Links from './questions/Links.svelte';
  import Punishes from './questions/Punishes.svelte';
  import Wakeups from './questions/Wakeups.svelte';
  import { measureSheet } from './sheet';
  import Title from './Title.svelte';

  const QUESTIONS = { Punishes, Links, Gaps, 'Wake-ups': Wakeups };

  const id = $derived(param('character'));
  const againstId = $derived(param('against'));
  const input = $derived(param('move'));

  let progress = $state(0);
  const followed = followMatchup(
    () => [id, againstId],
    (matchup, signal) => {
      progress = 0;
      return measureSheet(matchup, signal, (share) => (progress = share));
    },
  );
  const sheet = $derived(followed.value);

  const entry = $derived(roster.entries.find((each) => id === null || each.id === id));
  const subject = $derived([entry?.name, input].filter(Boolean).join(' '));
</script>

<svelte:head>
  <title>{subject ? `${subject} · ` : ''}Frame data · Framelab</title>
</svelte:head>

<MatchupPickers {entry} {againstId} onpick={showMatchup} />

<div class="frames">
  {#if sheet}
    <Title {sheet} />
    {#if sheet.moves.length === 0}
      <p class="card notice muted">{sheet.entry.name} has no attacks to measure.</p>
    {:else}
      <Tabs label="Frame data" tabs={VIEWS} bind:selected={currentView, showView}>
        {#snippet children(view)}
          {#if view === 'Moves' && input !== null}
            <MovePage {sheet} {input} />
          {:else if view === 'Moves'}
            <Moves {sheet} />
          {:else if view === 'Compare'}
            <Compare {sheet} />
          {:else}
            {const Question = $derived(QUESTIONS[view])}
            <!-- An answer speaks of moves by their places, which a new version of a character may have changed. -->
            {#key sheet}<Question {sheet} />{/key}
          {/if}
        {/snippet}
      </Tabs>
    {/if}
  {:else}
    <h1>Frame data</h1>
    {#if followed.error}
      <p class="card notice bad" role="alert">{followed.error}</p>
    {:else}
      <Measuring what="the moves" {progress} />
    {/if}
  {/if}
</div>

<style>
  .frames,
  .frames > :global([role='tabpanel']) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  .frames {
    width: 100%;
    max-width: 1440px;
    margin: 0 auto;
    padding: 20px 16px 40px;
  }

  .frames > :global([role='tablist']) {
    max-width: 620px;
  }

  .frames :global(.notice) {
    padding: 28px 16px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .frames :global(.toolbar) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }

  @media (max-width: 800px) {
    .frames {
      padding: 14px 10px 30px;
    }

    .frames > :global([role='tablist'] button) {
      flex: auto;
      padding: 6px 3px;
    }
  }
</style>

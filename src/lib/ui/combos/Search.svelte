<!-- @component One match-up's search, which starts again whenever its question changes. -->
<script lang="ts">
  import { fromPlain, type PlainCombo, type Run } from '$lib/browser/analysis';
  import { roster } from '$lib/browser/library';
  import type { Character } from '$lib/game/character';
  import type { Pair } from '$lib/game/player';
  import { makeLink } from '$lib/replay/link';
  import type { Matchup } from '../common/matchup';
  import ComboCard from './ComboCard.svelte';
  import ComboTable from './ComboTable.svelte';
  import Constraints from './Constraints.svelte';
  import Plot from './Plot.svelte';
  import { readQuery, startSearch, type Query } from './query';
  import Status from './Status.svelte';

  interface Props {
    matchup: Matchup;
    params: URLSearchParams;
    onask: (changes: Partial<Query>) => void;
  }

  const { matchup, params, onask }: Props = $props();

  const SECONDS = 10;
  const LONGER = 6;

  const { entry, opponent, character, against } = $derived(matchup);
  const { apart } = $derived(character.ruleset.stage);
  const characters: Pair<Character> = $derived([character, against]);
  const query = $derived(readQuery(params, characters));
  /** Each question begins with the usual time, and nothing chosen. */
  let seconds = $derived(query && SECONDS);
  let chosen: string | null = $derived(query && null);
  let run = $state.raw<Run<'combos'>>();

  $effect(() => {
    const started = startSearch(characters, query, seconds);
    run = started;
    return () => started.stop();
  });

  const combos = $derived(run?.result?.combos ?? []);
  const shown = $derived(combos.find(({ notation }) => notation === chosen) ?? combos.at(0));
  const choose = ({ notation }: PlainCombo) => (chosen = notation);

  // This browser has the characters, so the links need not carry them.
  const options = { base: '', short: true, isBundled: (hash: string) => roster.isBundled(hash) };
  const fragmentOf = ({ take }: PlainCombo) =>
    makeLink({ take: fromPlain(take, characters), tick: 0, dummy: null }, options);
</script>

<div class="title">
  {#if entry.portrait}<img src={entry.portrait} alt="" style:--color={entry.color} />{/if}
  <div>
    <h1>{entry.name} combos</h1>
    <p class="muted">{character.ruleset.name} · against {opponent.name}</p>
  </div>
</div>

<div class="columns">
  <Constraints {characters} {query} {onask} />
  <div class="results">
    {#if run}
      <Status {run} onlonger={() => (seconds *= LONGER)} />
    {/if}
    {#if shown}
      <div class="overview">
        <ComboCard combo={shown} place={combos.indexOf(shown) + 1} fragment={fragmentOf(shown)} />
        <Plot {combos} {shown} onchoose={choose} />
      </div>
      <ComboTable {combos} {shown} {fragmentOf} onchoose={choose} />
    {:else if run?.status === 'finished'}
      <p class="card notice muted">
        Nothing hits under these conditions.
        {#if query.distance < apart}
          <button class="button" onclick={() => onask({ distance: apart })}>Try from {apart} px</button>
        {/if}
      </p>
    {/if}
  </div>
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 12px;
    overflow-wrap: anywhere;
  }

  img {
    width: 48px;
    height: 48px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--color) 25%, var(--bg));
    object-fit: cover;
  }

  .notice .button {
    margin-left: 8px;
  }

  .columns,
  .results,
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  @media (min-width: 860px) {
    .columns {
      grid-template-columns: 290px minmax(0, 1fr);
      align-items: start;
    }
  }

  @media (min-width: 1160px) {
    .overview {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>

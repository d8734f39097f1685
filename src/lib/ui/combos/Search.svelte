<!-- @component One match-up's search, which starts again whenever its question changes. -->
<script lang="ts">
  import { distancesFor } from '$lib/analysis/search';
  import { fromPlain, type PlainCombo, type Run } from '$lib/browser/analysis';
  import type { Character } from '$lib/game/character';
  import type { Pair } from '$lib/game/player';
  import type { Matchup } from '../common/matchup';
  import MatchupTitle from '../common/MatchupTitle.svelte';
  import { roomLink } from '../common/room-link';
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

  const { character, against } = $derived(matchup);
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

  const { apart } = $derived(character.ruleset.stage);
  const { least } = $derived(distancesFor(characters));
  const otherDistance = $derived(query.distance > least ? least : apart);

  const combos = $derived(run?.result?.combos ?? []);
  const shown = $derived(combos.find(({ notation }) => notation === chosen) ?? combos.at(0));
  const choose = ({ notation }: PlainCombo) => (chosen = notation);

  const linkOf = ({ take }: PlainCombo) => roomLink(fromPlain(take, characters), 0);
</script>

<MatchupTitle {matchup} topic="combos" />

<div class="columns">
  <Constraints {characters} {query} {onask} />
  <div class="results">
    {#if run}
      <Status {run} onlonger={() => (seconds *= LONGER)} />
    {/if}
    {#if shown}
      <div class="overview">
        <ComboCard combo={shown} place={combos.indexOf(shown) + 1} link={linkOf(shown)} />
        <Plot {combos} {shown} onchoose={choose} />
      </div>
      <ComboTable {combos} {shown} {linkOf} onchoose={choose} />
    {:else if run?.status === 'finished'}
      <p class="card notice muted">
        Nothing hits under these conditions.
        <button class="button" onclick={() => onask({ distance: otherDistance })}>
          Try from {otherDistance} px
        </button>
      </p>
    {/if}
  </div>
</div>

<style>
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

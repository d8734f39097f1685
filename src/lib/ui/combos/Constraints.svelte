<script lang="ts">
  import { distancesFor, meterField, type Ranking } from '$lib/analysis/search';
  import type { Character } from '$lib/game/character';
  import type { Pair } from '$lib/game/player';
  import Field from '../common/Field.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import Select from '../common/Select.svelte';
  import { MOST_HITS, startersOf, WIDEST_WINDOW, type Query } from './query';

  interface Props {
    characters: Pair<Character>;
    query: Query;
    onask: (changes: Partial<Query>) => void;
  }

  const { characters, query, onask }: Props = $props();

  const RANKS: { value: Ranking; label: string }[] = [
    { value: 'damage', label: 'Damage' },
    { value: 'carry', label: 'Carry' },
    { value: 'advantage', label: 'Knockdown advantage' },
    { value: 'ease', label: 'Ease' },
  ];
  const PLACES = [
    { value: 'middle', label: 'Mid-stage' },
    { value: 'corner', label: 'Corner' },
  ];
  const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
  const WINDOWS = upTo(WIDEST_WINDOW).map((value) => ({
    value,
    label: value === 1 ? 'Any' : `${value} ticks`,
  }));
  const HITS = [
    { value: 0, label: 'Any' },
    ...upTo(MOST_HITS).map((value) => ({ value, label: `${value}` })),
  ];

  const { ruleset } = $derived(characters[0]);
  const starters = $derived([
    { value: '', label: 'Any' },
    ...startersOf(characters[0]).map(({ notation, move }) => ({
      value: notation,
      label: `${notation} · ${move}`,
    })),
  ]);
  const distances = $derived(distancesFor(characters));
  const meter = $derived(meterField(characters[0]));
</script>

<section class="card" aria-label="Conditions">
  <Field label="Rank by">
    <Select value={query.rank} options={RANKS} onchange={(rank) => onask({ rank })} />
  </Field>

  <h2 class="eyebrow">Combo</h2>
  <Field label="Starter">
    <Select value={query.starter} options={starters} onchange={(starter) => onask({ starter })} />
  </Field>
  <Field label="Least window" help="The smallest window that you can hit, without the input buffer.">
    <Select value={query.window} options={WINDOWS} onchange={(window) => onask({ window })} />
  </Field>
  <Field label="Most hits">
    <Select value={query.hits} options={HITS} onchange={(hits) => onask({ hits })} />
  </Field>

  <h2 class="eyebrow">Situation</h2>
  <Field label="Position">
    <Select
      value={query.corner ? 'corner' : 'middle'}
      options={PLACES}
      onchange={(place) => onask({ corner: place === 'corner' })}
    />
  </Field>
  <Field label="Distance" help="In pixels. Point-blank is {distances.least}; most jump-ins need more.">
    <NumberInput
      value={query.distance}
      min={Math.floor(distances.least)}
      max={distances.most}
      onchange={(distance) => onask({ distance })}
    />
  </Field>
  {#if meter}
    <Field label={meter.label}>
      <NumberInput value={query.meter} min={0} max={meter.max} onchange={(meter) => onask({ meter })} />
    </Field>
  {/if}
  {#if ruleset.roomFields.some(({ key }) => key === 'counter')}
    <Field label="Counter hit">
      <input type="checkbox" bind:checked={() => query.counter, (counter) => onask({ counter })} />
    </Field>
  {/if}
  <Field label={ruleset.escapeLabel} help="The opponent takes every chance to escape.">
    <input type="checkbox" bind:checked={() => query.escapes, (escapes) => onask({ escapes })} />
  </Field>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  h2 {
    margin-top: 8px;
  }

  @media (min-width: 860px) {
    section {
      position: sticky;
      top: 12px;
    }
  }
</style>

<!-- @component Advantage on hit and on block, side by side, since a knockdown would dwarf the other. -->
<script lang="ts">
  import { extent, sort } from 'd3-array';
  import type { Sample } from '$lib/analysis/questions';
  import Curve from './Curve.svelte';

  interface Props {
    title: string;
    axis: string;
    samples: readonly Sample[];
    /** Puts a place on the axis into words. */
    where: (at: number) => string;
    /** Shown while there are no samples. */
    empty: string;
    chosen?: Sample;
    onchoose: (sample: Sample, title: string) => void;
  }

  const { title, axis, samples, where, empty, chosen, onchoose }: Props = $props();

  const domain = $derived(extent(samples, ({ at }) => at) as [number, number]);
  const curves = $derived(
    ['hit', 'block']
      .map((reception) => samples.filter((sample) => sample.reception === reception))
      .filter((series) => series.length > 0)
      .map((series) => sort(series, ({ at }) => at)),
  );
  const nameOf = ({ reception, at }: Sample) => `On ${reception} ${where(at)}`;
</script>

<figure class="card" aria-label={title}>
  <h3 class="eyebrow">{title}</h3>
  <div>
    {#each curves as series (series[0].reception)}
      <Curve
        {series}
        {domain}
        {axis}
        {nameOf}
        {chosen}
        onchoose={(sample) => onchoose(sample, nameOf(sample))}
      />
    {:else}
      <p class="muted" role="status">{empty}</p>
    {/each}
  </div>
</figure>

<style>
  figure {
    margin: 0;
  }

  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 14px;
    min-height: 186px;
  }

  p {
    text-align: center;
  }
</style>

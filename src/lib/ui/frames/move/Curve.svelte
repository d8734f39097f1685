<!-- @component Advantage against one condition. Its points can be chosen. -->
<script lang="ts">
  import { max, min } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';
  import type { Sample } from '$lib/analysis/questions';
  import { signed } from '$lib/lab/advantage';

  interface Props {
    /** In order, and all on hit or all on block. */
    series: readonly Sample[];
    domain: [number, number];
    axis: string;
    nameOf: (sample: Sample) => string;
    chosen?: Sample;
    onchoose: (sample: Sample) => void;
  }

  const { series, domain, axis, nameOf, chosen, onchoose }: Props = $props();

  const HEIGHT = 186;
  const MARGIN = { top: 30, right: 12, bottom: 38, left: 44 };
  const TICK_SPACING = 55;
  /** With more points than this, only the first of each advantage is marked, and the very last. */
  const MOST_MARKS = 12;

  let width = $state(0);

  const { reception } = $derived(series[0]);
  const advantages = $derived(series.map(({ advantage }) => advantage));
  const x = $derived(scaleLinear(domain, [MARGIN.left, width - MARGIN.right]));
  const y = $derived(
    scaleLinear([min(advantages)! - 1, max(advantages)! + 1], [HEIGHT - MARGIN.bottom, MARGIN.top]),
  );
  const path = $derived(
    line<Sample>(
      ({ at }) => x(at),
      ({ advantage }) => y(advantage),
    ),
  );
  const marked = $derived(
    series.filter(
      ({ advantage }, index) =>
        series.length <= MOST_MARKS || advantage !== advantages[index - 1] || index === series.length - 1,
    ),
  );

  function chooseByKey(event: KeyboardEvent, sample: Sample) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onchoose(sample);
  }
</script>

<div bind:clientWidth={width}>
  <svg class={reception} width="100%" height={HEIGHT} role="group" aria-label="On {reception}">
    {#if width > 0}
      <g aria-hidden="true">
        <text class="name" y="18">On {reception}</text>
        {#each y.ticks(4).filter(Number.isInteger) as ticks (ticks)}
          <line class={{ zero: ticks === 0 }} x1={MARGIN.left - 10} x2={width} y1={y(ticks)} y2={y(ticks)} />
          <text x={MARGIN.left - 16} y={y(ticks)} dy="0.35em" text-anchor="end">{signed(ticks)}</text>
        {/each}
        {#each x.ticks(width / TICK_SPACING).filter(Number.isInteger) as at (at)}
          <text x={x(at)} y={HEIGHT - MARGIN.bottom + 19} text-anchor="middle">{at}</text>
        {/each}
        <text class="axis" x={width} y={HEIGHT - 3} text-anchor="end">{axis}</text>
      </g>
      <path d={path(series)} />
      {#each marked as sample (sample.at)}
        {const label = $derived(`${nameOf(sample)}: ${signed(sample.advantage)}`)}
        <g
          transform="translate({x(sample.at)} {y(sample.advantage)})"
          role="button"
          tabindex="0"
          aria-label={label}
          aria-pressed={sample === chosen}
          onclick={() => onchoose(sample)}
          onkeydown={(event) => chooseByKey(event, sample)}
        >
          <title>{label}</title>
          <circle class="target" r="8" /><circle r={marked.length > MOST_MARKS ? 2 : 3.5} />
        </g>
      {/each}
    {/if}
  </svg>
</div>

<style>
  svg {
    display: block;
    overflow: visible;
    color: var(--accent);
  }

  .block {
    color: #7db2ff;
  }

  line {
    stroke: var(--line);
  }

  .zero {
    stroke: #5b657c;
  }

  text {
    fill: var(--muted);
    font: 11px var(--mono);
  }

  .axis {
    font-family: var(--sans);
  }

  .name {
    fill: currentColor;
    font: 12px var(--sans);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  circle {
    fill: currentColor;
  }

  [role='button'] {
    outline: none;
    cursor: pointer;
  }

  .target {
    fill: transparent;
  }

  :is([role='button']:is(:hover, :focus-visible), [aria-pressed='true']) .target {
    stroke: var(--text);
    stroke-width: 1.5;
  }
</style>

<!-- @component A chart for each timed move. Each attempt is a line of it, with the window that it had and its press. -->
<script lang="ts">
  import { signed } from '$lib/lab/advantage';
  import type { Step } from '$lib/lab/notation';
  import type { Verdict } from '$lib/lab/trial/record';
  import { scaleBand, scaleLinear } from 'd3-scale';
  import { describeLane, extentOf, isInside, lanesOf } from './plot';

  const { steps, verdicts }: { steps: readonly Step[]; verdicts: readonly Verdict[] } = $props();

  const HEIGHT = 40;
  const AXIS = 16;
  const INSET = 10;
  const MARK = 3;
  /** A tick is drawn as a span around its number. */
  const HALF = 0.5;

  let width = $state(0);

  const lanes = $derived(lanesOf(verdicts).filter(({ step }) => step < steps.length));
</script>

<div bind:clientWidth={width}>
  {#each lanes as lane (lane.step)}
    {const { notation } = $derived(steps[lane.step].action)}
    {const x = $derived(scaleLinear(extentOf(lane), [INSET, Math.max(width - INSET, INSET)]).clamp(true))}
    {const y = $derived(scaleBand([...lane.presses.keys()], [0, HEIGHT]))}
    <p><code>{notation}</code> <span class="muted">{describeLane(lane)}</span></p>
    <svg {width} height={HEIGHT + AXIS} role="img" aria-label="Presses of {notation}: {describeLane(lane)}">
      {#each lane.presses as { from, to }, index (index)}
        <g transform="translate(0 {y(index)})" shape-rendering="crispEdges">
          <rect class="buffer" x={x(from - HALF)} width={x(-HALF) - x(from - HALF)} height={y.bandwidth()} />
          <rect class="window" x={x(-HALF)} width={x(to + HALF) - x(-HALF)} height={y.bandwidth()} />
        </g>
      {/each}
      <line x2={width} y1={HEIGHT} y2={HEIGHT} />
      {#each x.ticks(8).filter(Number.isInteger) as tick (tick)}
        <text x={x(tick)} y={HEIGHT + AXIS - 3}>{signed(tick)}</text>
      {/each}
      {#each lane.presses as press, index (index)}
        <g transform="translate({x(press.at)} {y(index)! + y.bandwidth() / 2})">
          {#if isInside(press)}
            <circle r={MARK} />
          {:else}
            <path d="M{-MARK},{-MARK}L{MARK},{MARK}M{MARK},{-MARK}L{-MARK},{MARK}" />
          {/if}
        </g>
      {/each}
    </svg>
  {/each}
  {#if lanes.length > 0}
    <p class="legend muted">
      <span><i class="buffer"></i> buffer</span>
      <span><i class="window"></i> window</span>
      <span>in ticks, latest lowest</span>
    </p>
  {/if}
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin: 5px 0 4px;
    font-size: 12px;
  }

  code {
    color: var(--accent);
  }

  svg {
    display: block;
    overflow: visible;
  }

  .buffer {
    --tint: 16%;
  }

  .window {
    --tint: 42%;
  }

  rect,
  i {
    --color: color-mix(in srgb, var(--startup) var(--tint), var(--panel));
    background: var(--color);
    fill: var(--color);
  }

  i {
    display: inline-block;
    width: 10px;
    height: 10px;
  }

  line {
    stroke: var(--line-strong);
  }

  text {
    fill: var(--muted);
    font-size: 10px;
    text-anchor: middle;
  }

  circle {
    fill: var(--text);
    stroke: var(--panel);
  }

  path {
    stroke: var(--bad);
    stroke-width: 1.8;
  }

  .legend {
    margin-bottom: 0;
  }
</style>

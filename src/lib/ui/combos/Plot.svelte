<!-- @component Damage against difficulty, a dot for each combo. The table offers the same choices to the keyboard. -->
<script lang="ts">
  import { max, sort } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import type { PlainCombo } from '$lib/browser/analysis';

  interface Props {
    combos: readonly PlainCombo[];
    shown: PlainCombo;
    onchoose: (combo: PlainCombo) => void;
  }

  const { combos, shown, onchoose }: Props = $props();

  const HEIGHT = 220;
  const MARGIN = { top: 10, right: 14, bottom: 36, left: 40 };
  const TICK_SPACING = 70;

  let width = $state(0);

  const scaleOf = (value: (combo: PlainCombo) => number, range: number[]) =>
    scaleLinear([0, max(combos, value) || 1], range).nice(5);
  const x = $derived(scaleOf(({ difficulty }) => difficulty, [MARGIN.left, width - MARGIN.right]));
  const y = $derived(scaleOf(({ damage }) => damage, [HEIGHT - MARGIN.bottom, MARGIN.top]));

  /** Those that no easier combo matches, as a staircase. */
  const bargains = $derived(
    sort(
      combos.filter(({ loop }) => loop === null),
      ({ difficulty }) => difficulty,
      ({ damage }) => -damage,
    ).filter((combo, index, sorted) => sorted.slice(0, index).every(({ damage }) => damage < combo.damage)),
  );
  const staircase = $derived(
    bargains
      .map(
        ({ difficulty, damage }, index) =>
          `${index === 0 ? 'M' : 'H'}${x(difficulty)}${index === 0 ? ',' : 'V'}${y(damage)}`,
      )
      .join(''),
  );
</script>

<figure class="card">
  <figcaption>
    <h2 class="eyebrow">Damage against difficulty</h2>
    <span class="muted key">The most damage for its difficulty</span>
  </figcaption>
  <div bind:clientWidth={width}>
    <svg
      width="100%"
      height={HEIGHT}
      role="img"
      aria-label="Damage against difficulty for {combos.length} combos"
    >
      {#if width > 0}
        {#each y.ticks(5) as damage (damage)}
          <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(damage)} y2={y(damage)} />
          <text x={MARGIN.left - 10} y={y(damage)} dy="0.35em" text-anchor="end">{damage}</text>
        {/each}
        {#each x.ticks(width / TICK_SPACING) as difficulty (difficulty)}
          <text x={x(difficulty)} y={HEIGHT - MARGIN.bottom + 17} text-anchor="middle">{difficulty}</text>
        {/each}
        <text class="axis" x={MARGIN.left} y={HEIGHT - 3}>easier</text>
        <text class="axis" x={width - MARGIN.right} y={HEIGHT - 3} text-anchor="end">harder</text>
        <path d={staircase} />
        {#each combos.toReversed() as combo, index (index)}
          <circle
            role="presentation"
            class={{ bargain: bargains.includes(combo), infinite: combo.loop !== null }}
            cx={x(combo.difficulty)}
            cy={y(combo.damage)}
            r="4.5"
            onpointerdown={() => onchoose(combo)}
          >
            <title>{combo.notation}</title>
          </circle>
        {/each}
        <circle class="ring" cx={x(shown.difficulty)} cy={y(shown.damage)} r="8.5" />
      {/if}
    </svg>
  </div>
</figure>

<style>
  figure {
    margin: 0;
    padding: 14px 16px 10px;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 12px;
    margin-bottom: 8px;
  }

  .key {
    font-size: 11px;
  }

  .key::before {
    content: '';
    display: inline-block;
    width: 16px;
    margin: 0 6px 3px 0;
    border-top: 2px solid var(--startup);
  }

  svg {
    display: block;
    overflow: visible;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font: 11px var(--mono);
  }

  .axis {
    font-family: var(--sans);
  }

  path {
    fill: none;
    stroke: var(--startup);
    stroke-width: 1.5;
  }

  /* The clear stroke makes a dot easier to hit. */
  circle {
    fill: #66718c;
    stroke: transparent;
    stroke-width: 8;
    cursor: pointer;
  }

  circle:hover {
    fill: var(--text);
  }

  .bargain {
    fill: var(--startup);
  }

  .infinite {
    fill: var(--bad);
  }

  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    pointer-events: none;
  }
</style>

<!-- @component The frame meter: a row for each player and a cell for each tick. -->
<script lang="ts">
  import { opponentOf, PLAYERS, type Pair } from '$lib/game/player';
  import { signed } from '$lib/lab/advantage';
  import type { AdvantageMark, Gap, Meter, Span } from '$lib/lab/meter';
  import type { Scrubbing } from './gestures';
  import MeterCells from './MeterCells.svelte';
  import { middleOf, type TickScale } from './scale';
  import { describeMeter, gapLabel, labelledMoves, ROW_HEIGHT, runLabels, textWidth } from './shapes';
  import Track from './Track.svelte';

  interface Props extends Omit<Scrubbing, 'span'> {
    meter: Meter;
    names: Pair<string>;
    label: string;
    /** The tick just played. Later ones are dimmed. */
    playhead?: number;
  }

  const { meter, names, label, playhead, ...scrubbing }: Props = $props();

  const AXIS_BASELINE = 11;
  const AXIS_SPACING = 110;
  const ROW_TOPS = [31, 62];
  const ROWS_BOTTOM = ROW_TOPS[1] + ROW_HEIGHT;
  /** Move and gap labels go above the first row and below the second. */
  const LABEL_BASELINES = [ROW_TOPS[0] - 5, ROWS_BOTTOM + 13];
  const HEIGHT = ROWS_BOTTOM + 17;

  const rowNames = $derived(names.map((text, player) => ({ text, y: ROW_TOPS[player] + ROW_HEIGHT / 2 })));
  const axisTicks = (x: TickScale) =>
    x.ticks(x.range()[1] / AXIS_SPACING).filter((tick) => Number.isInteger(tick) && tick < meter.to);
</script>

{#snippet outline(x: TickScale, { from, to }: Span, top: number)}
  <rect
    class="outline"
    x={x(from) + 1}
    y={top + 1}
    width={Math.max(0, x(to + 1) - x(from) - 2)}
    height={ROW_HEIGHT - 2}
  />
{/snippet}

{#snippet gapMark(x: TickScale, gap: Gap)}
  <g class="gap">
    {@render outline(x, gap, ROW_TOPS[gap.defender])}
    <text
      x={Math.max(x(gap.from) - 5, textWidth(gapLabel(gap)))}
      y={LABEL_BASELINES[gap.defender]}
      text-anchor="end"
    >
      {gapLabel(gap)}
    </text>
  </g>
{/snippet}

<!-- The box is on the row of whoever is free first; the figure is always the attacker's. -->
{#snippet advantageMark(x: TickScale, mark: AdvantageMark)}
  {const { attacker, ticks, from, to } = $derived(mark)}
  {const isInside = $derived(ticks > 0 && x(to + 1) - x(from) > textWidth(signed(ticks)) + 6)}
  <g class={['advantage', { good: ticks > 0, bad: ticks < 0 }]}>
    {@render outline(x, mark, ROW_TOPS[ticks < 0 ? opponentOf(attacker) : attacker])}
    <text
      class="haloed"
      x={isInside ? (x(from) + x(to + 1)) / 2 : x(to + 1) + 4}
      y={ROW_TOPS[attacker] + ROW_HEIGHT / 2 + 4}
      text-anchor={isInside ? 'middle' : 'start'}
    >
      {signed(ticks)}
    </text>
  </g>
{/snippet}

<div class="meter">
  <Track span={meter} {label} height={HEIGHT} names={rowNames} {playhead} {...scrubbing}>
    {#snippet children(x)}
      {#each axisTicks(x) as tick, index (index)}
        <text
          class="muted"
          x={middleOf(x, tick)}
          y={AXIS_BASELINE}
          text-anchor={tick > meter.from ? 'middle' : 'start'}
        >
          {tick}
        </text>
      {/each}

      {#each PLAYERS as player (player)}
        <g transform="translate(0 {ROW_TOPS[player]})"><MeterCells row={meter.rows[player]} {x} /></g>
      {/each}
      {#if playhead !== undefined && playhead < meter.to}
        <rect
          class="future"
          x={Math.max(0, x(playhead + 1))}
          y={ROW_TOPS[0]}
          width="100%"
          height={ROWS_BOTTOM - ROW_TOPS[0]}
        />
      {/if}

      {#each meter.gaps as gap, index (index)}{@render gapMark(x, gap)}{/each}
      {#each meter.advantages as mark, index (index)}{@render advantageMark(x, mark)}{/each}
      {#if playhead !== undefined && playhead <= meter.to}
        <path class="playhead" d="M{middleOf(x, playhead)} {AXIS_BASELINE + 4}V{ROWS_BOTTOM + 4}" />
      {/if}

      {#each meter.rows as row, player (player)}
        {#each runLabels(row) as { tick, length }, index (index)}
          <text
            class="haloed"
            x={Math.max(x(tick + 1) - 2, textWidth(`${length}`))}
            y={ROW_TOPS[player] + ROW_HEIGHT - 4}
            text-anchor="end"
          >
            {length}
          </text>
        {/each}
        {#each labelledMoves(row, x) as { tick, action }, index (index)}
          <text x={x(tick) + 1} y={LABEL_BASELINES[player]}>{action.notation}</text>
        {/each}
      {/each}
    {/snippet}
  </Track>
  <p class="visually-hidden">{describeMeter(meter, names)}</p>
</div>

<style>
  .meter {
    position: relative;
  }

  text {
    fill: currentColor;
  }

  .haloed {
    stroke: #0b0d12;
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .future {
    fill: var(--bg);
    opacity: 0.52;
  }

  .outline {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  .gap {
    color: var(--accent);
  }

  .gap .outline {
    stroke-dasharray: 3 2;
  }

  .advantage {
    font-size: 13px;
  }

  .playhead {
    stroke: white;
    stroke-width: 2;
  }
</style>

<!-- @component A bar in bands, which fills from the start of the line. -->
<script lang="ts">
  import type { Gauge } from '$lib/game/scene';
  import { bandFills } from './bands';

  interface Props {
    gauge: Gauge;
    label: string;
    /** The level that the bar can climb back to. */
    recoverable?: number;
    /** The level before the combo under way. */
    before?: number;
    /** The colours of the first band and of the last. */
    colors: [string, string];
  }

  const { gauge, label, recoverable = 0, before = 0, colors }: Props = $props();

  // Each tick brings a new gauge, mostly with the same figures, and these stop it from going further.
  const { value, max, bands } = $derived(gauge);
  const regained = $derived(recoverable);
  const earlier = $derived(before);

  const fills = $derived(bandFills({ max, bands }, value));
  const recoverables = $derived(bandFills({ max, bands }, regained));
  const befores = $derived(bandFills({ max, bands }, earlier));

  const colorOf = (band: number) =>
    `color-mix(in oklch, ${colors[0]}, ${colors[1]} ${fills.length > 1 ? (100 * band) / (fills.length - 1) : 100}%)`;
</script>

<div
  class="bar"
  role="meter"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={max}
  aria-valuenow={Math.max(value, 0)}
>
  {#each fills as fill, band (band)}
    <div class="band">
      <div class="lost" style:scale="{befores[band]} 1"></div>
      <div class="recoverable" style:scale="{recoverables[band]} 1"></div>
      <div style:background-color={colorOf(band)} style:scale="{fill} 1"></div>
    </div>
  {/each}
</div>

<style>
  .bar {
    display: flex;
    gap: 2px;
    height: var(--bar-height);
    padding: 2px;
    border-radius: 3px;
    background: #07080ce0;
  }

  .band {
    position: relative;
    flex: 1;
    background: #ffffff1a;
  }

  .band > div {
    position: absolute;
    inset: 0;
    background-image: linear-gradient(#ffffff38, transparent 55%);
    transform-origin: left;
  }

  .band > div:dir(rtl) {
    transform-origin: right;
  }

  .lost {
    background-color: #f4f6fb70;
  }

  .recoverable {
    background-color: #8f2b38;
  }
</style>

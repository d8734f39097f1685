<!-- @component One input: an arrow as on screen, or a dot, and the buttons that are down. -->
<script lang="ts">
  import { buttonBit, numpad, type Input } from '$lib/game/input';
  import { buttonColor } from './colors';

  const { input, buttons }: { input: Input; buttons: readonly string[] } = $props();

  /** In numpad order, with each arrow's turn from pointing right. */
  const DIRECTIONS = [
    { name: 'down-left', degrees: 135 },
    { name: 'down', degrees: 90 },
    { name: 'down-right', degrees: 45 },
    { name: 'left', degrees: 180 },
    { name: 'neutral', degrees: null },
    { name: 'right', degrees: 0 },
    { name: 'up-left', degrees: 225 },
    { name: 'up', degrees: 270 },
    { name: 'up-right', degrees: 315 },
  ];

  const { name, degrees } = $derived(DIRECTIONS[numpad(input) - 1]);
</script>

<svg role="img" aria-label={name} viewBox="-8 -8 16 16">
  {#if degrees === null}
    <circle r="2" fill="currentColor" />
  {:else}
    <path d="M-5 0H5M1 -4L5 0L1 4" transform="rotate({degrees})" />
  {/if}
</svg>
{#each buttons as button, index (index)}
  {#if input & buttonBit(index)}
    <b style:background={buttonColor(index)}>{button}</b>
  {/if}
{/each}

<style>
  svg {
    flex: none;
    width: 16px;
    height: 16px;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  b {
    min-width: 17px;
    padding: 0 4px;
    border-radius: 9px;
    color: #0f1116;
    font-size: 10px;
    line-height: 17px;
    text-align: center;
  }
</style>

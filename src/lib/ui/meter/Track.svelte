<!-- @component A strip of ticks with names at its left. Tracks that are given one span line up with each other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { Gestures, type Scrubbing } from './gestures';
  import { tickScale, type TickScale } from './scale';

  interface Props extends Scrubbing {
    label: string;
    height: number;
    /** `y` is the middle of each name. */
    names: readonly { text: string; y: number }[];
    /** For a strip that is worked in a way of its own. */
    attributes?: HTMLAttributes<HTMLDivElement>;
    children: Snippet<[TickScale]>;
  }

  const { label, height, names, attributes, children, ...strip }: Props = $props();

  let width = $state(0);
  const from = $derived(strip.span.from);
  const to = $derived(strip.span.to);
  const playhead = $derived(strip.playhead ?? 0);
  const x = $derived(tickScale({ from, to }, width));

  const gestures = new Gestures(() => strip);
  const slider: HTMLAttributes<HTMLDivElement> = {
    role: 'slider',
    tabindex: 0,
    onpointerdown: (event) => gestures.point(event),
    onpointermove: (event) => gestures.point(event),
    onkeydown: (event) => gestures.press(event),
  };
  const values = $derived(
    strip.onseek && {
      'aria-valuemin': Math.min(from - 1, playhead),
      'aria-valuemax': Math.max(to, playhead),
      'aria-valuenow': playhead,
    },
  );
</script>

<div class="track" style:height="{height}px">
  <div class="names" aria-hidden="true">
    {#each names as { text, y }, index (index)}
      <span style:top="{y}px">{text}</span>
    {/each}
  </div>
  <div
    class="strip"
    role="img"
    aria-label={label}
    onwheel={(event) => strip.view && gestures.wheel(event)}
    {...strip.onseek && slider}
    {...values}
    {...attributes}
    bind:clientWidth={width}
  >
    <svg {width} {height} aria-hidden="true">
      {#if width > 0}
        {@render children(x)}
        {#if strip.range}
          {const left = $derived(Math.max(x(strip.range.from), -1))}
          {const right = $derived(Math.min(x(strip.range.to + 1), width + 1))}
          {#if right > left}<rect
              class="range"
              x={left}
              y="-1"
              width={right - left}
              height={height + 2}
            />{/if}
        {/if}
      {/if}
    </svg>
  </div>
</div>

<style>
  .track {
    display: grid;
    grid-template-columns: var(--track-names, 62px) minmax(0, 1fr);
    user-select: none;
  }

  .names {
    position: relative;
  }

  .names span {
    position: absolute;
    inset-inline: 0 4px;
    overflow: hidden;
    color: var(--muted);
    font-size: 11.5px;
    text-overflow: ellipsis;
    text-transform: uppercase;
    white-space: nowrap;
    translate: 0 -50%;
  }

  .strip {
    contain: strict;
  }

  .strip[tabindex] {
    cursor: col-resize;
    touch-action: pan-y;
  }

  .range {
    fill: var(--accent);
    fill-opacity: 0.1;
    stroke: var(--accent);
  }

  svg {
    display: block;
    font: 11px var(--mono);
    font-variant-ligatures: none;
    pointer-events: none;
  }
</style>

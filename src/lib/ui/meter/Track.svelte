<!-- @component A strip of ticks with names at its left. Tracks that are given one span line up with each other. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { Gestures, type Scrubbing } from './gestures';
  import type { Brush } from './paint/brush';
  import { drawing } from './paint/svg-brush';
  import Picture from './Picture.svelte';
  import { tickScale, type TickScale } from './scale';

  interface Props extends Scrubbing {
    label: string;
    height: number;
    /** `y` is the middle of each name. */
    names: readonly { text: string; y: number }[];
    /** For a strip that is worked in a way of its own. */
    attributes?: HTMLAttributes<HTMLDivElement>;
    paint: (brush: Brush, x: TickScale) => void;
    /** A strip that never moves is SVG, of which a page can hold hundreds. */
    still?: boolean;
  }

  const { label, height, names, attributes, paint, still, ...strip }: Props = $props();

  const RANGE_INK = { fill: '#ffb0201a', stroke: 'var(--accent)' };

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
  const isSlider = $derived(strip.onseek !== undefined);
  const behaviour = $derived({
    role: 'img' as const,
    'aria-label': label,
    ...(isSlider && slider),
    ...attributes,
  });

  /** Apart from the other attributes, which would all be set again on every tick. */
  function announce(element: Element) {
    if (!isSlider) return;
    element.ariaValueMin = `${Math.min(from - 1, playhead)}`;
    element.ariaValueMax = `${Math.max(to, playhead)}`;
    element.ariaValueNow = `${playhead}`;
  }

  function paintAll(brush: Brush) {
    paint(brush, x);
    if (!strip.range) return;
    const [left, right] = [Math.max(x(strip.range.from), -1), Math.min(x(strip.range.to + 1), width + 1)];
    if (right > left) brush.path(RANGE_INK, (path) => path.rect(left, -1, right - left, height + 2));
  }
</script>

<div class="track" style:height="{height}px">
  <div class="names" aria-hidden="true">
    {#each names as { text, y }, index (index)}
      <span style:top="{y}px">{text}</span>
    {/each}
  </div>
  <div
    class="strip"
    onwheel={(event) => strip.view && gestures.wheel(event)}
    {...behaviour}
    {@attach announce}
    bind:clientWidth={width}
  >
    {#if width > 0 && still}
      <svg {width} {height} aria-hidden="true" {@attach drawing(paintAll)}></svg>
    {:else if width > 0}
      <Picture {width} {height} paint={paintAll} />
    {/if}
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

  .strip > :global(*) {
    display: block;
    font-variant-ligatures: none;
    pointer-events: none;
  }
</style>

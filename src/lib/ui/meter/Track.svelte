<!-- @component A strip of ticks with names at its left. Tracks that are given one span line up with each other. -->
<script lang="ts">
  import type { Span } from '$lib/lab/meter';
  import type { Snippet } from 'svelte';
  import { tickScale, type TickScale } from './scale';

  interface Props {
    span: Span;
    label: string;
    height: number;
    /** `y` is the middle of each name. */
    names: readonly { text: string; y: number }[];
    playhead?: number;
    /** Makes the track a slider. */
    onseek?: (tick: number) => void;
    children: Snippet<[TickScale]>;
  }

  const { span, label, height, names, playhead = 0, onseek, children }: Props = $props();

  const PAGE_TICKS = 10;
  let width = $state(0);
  const from = $derived(span.from);
  const to = $derived(span.to);
  const x = $derived(tickScale({ from, to }, width));

  function seekByPointer(event: PointerEvent & { currentTarget: Element }) {
    if (event.type === 'pointerdown' && event.button === 0)
      event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const tick = Math.floor(x.invert(event.offsetX));
    onseek!(Math.min(Math.max(tick, from - 1), to));
  }

  function seekByKey(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: playhead - 1,
      ArrowRight: playhead + 1,
      PageDown: playhead - PAGE_TICKS,
      PageUp: playhead + PAGE_TICKS,
      Home: from - 1,
      End: to,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    onseek!(targets[event.key]);
  }

  const slider = $derived(
    onseek && {
      role: 'slider',
      tabindex: 0,
      'aria-valuemin': Math.min(from - 1, playhead),
      'aria-valuemax': Math.max(to, playhead),
      'aria-valuenow': playhead,
      onpointerdown: seekByPointer,
      onpointermove: seekByPointer,
      onkeydown: seekByKey,
    },
  );
</script>

<div class="track" style:height="{height}px">
  <div class="names" aria-hidden="true">
    {#each names as { text, y }, index (index)}
      <span style:top="{y}px">{text}</span>
    {/each}
  </div>
  <div class="strip" role="img" aria-label={label} {...slider} bind:clientWidth={width}>
    <svg {width} {height} aria-hidden="true">
      {#if width > 0}{@render children(x)}{/if}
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

  svg {
    display: block;
    font: 11px var(--mono);
    font-variant-ligatures: none;
    pointer-events: none;
  }
</style>

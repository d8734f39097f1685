<!-- @component The whole take or a zoomed part, with its contacts marked and a frame around what the meter shows. -->
<script lang="ts">
  import { isWithin, shifted, ticksOf } from '$lib/lab/edits';
  import { between, countUpTo, type Timed } from '$lib/lab/events';
  import type { Span } from '$lib/lab/meter';
  import type { Hit } from '$lib/lab/timeline';
  import { untrack } from 'svelte';
  import type { Scrubbing, View } from './gestures';
  import { middleOf, zoomed, type TickScale } from './scale';
  import Track from './Track.svelte';
  import ZoomButtons from './ZoomButtons.svelte';

  interface Props extends Omit<Scrubbing, 'span' | 'view'> {
    length: number;
    hits: readonly Hit[];
    notes: readonly Timed[];
    /** The ticks that the frame meter shows. */
    shown: Span;
    playhead: number;
  }

  const { length, hits, notes, shown, playhead, ...scrubbing }: Props = $props();

  const HEIGHT = 24;
  const NAMES = [{ text: 'Take', y: HEIGHT / 2 }];
  const MARK_SPACING = 2;
  const MARKS = { hit: { top: 5, height: 14 }, block: { top: 9, height: 6 } };
  /** A click at the left edge may land on the tick before the first, and that must not scroll. */
  const SLACK = 1;

  /** The bar grows a meter's width at a time, so that its marks are not redrawn on every tick. */
  const stride = $derived(ticksOf(shown));
  const extent = $derived(Math.ceil(Math.max(length, shown.to) / stride) * stride);

  let part = $state.raw<Span | null>(null);
  const isZoomed = $derived(part !== null && ticksOf(part) < extent);
  const span = $derived(isZoomed ? shifted(part!, Math.min(0, extent - part!.to)) : { from: 1, to: extent });

  const view: View = {
    zoom(factor, around) {
      const anchor = isWithin(span, around) ? around : span.from;
      part = zoomed(span, factor * factor, anchor, { least: stride, most: extent });
      if (ticksOf(part) === extent) part = null;
    },
    pan: (ticks) => (part &&= shifted(span, ticks)),
  };

  function keepInView(tick: number) {
    if (!isZoomed) part = null;
    else if (tick < span.from - SLACK || tick > span.to)
      view.pan(tick - Math.floor((span.from + span.to) / 2));
  }

  $effect(() => {
    const tick = playhead;
    untrack(() => keepInView(tick));
  });

  /** Play adds to the list without replacing it, so it is the count that brings a redraw. */
  const count = $derived(countUpTo(hits, Math.min(length, span.to)));

  /** Skips the contacts that would share a mark's pixels, so an hour of them costs no more than a minute. */
  function marks(x: TickScale): Record<Hit['result'], string> {
    const paths = { hit: '', block: '' };
    for (let index = countUpTo(hits, span.from - 1); index < count;) {
      const { tick, result } = hits[index];
      paths[result] += `M${middleOf(x, tick).toFixed(1)} ${MARKS[result].top}v${MARKS[result].height}`;
      index = countUpTo(hits, x.invert(x(tick) + MARK_SPACING));
    }
    return paths;
  }

  const pins = (x: TickScale) =>
    between(notes, span.from - 1, span.to)
      .map(({ tick }) => `M${Math.max(0, middleOf(x, tick)).toFixed(1)} 6l-4-6h8z`)
      .join('');
</script>

<div class="bar">
  <Track {span} label="Take" height={HEIGHT} names={NAMES} {playhead} {view} {...scrubbing}>
    {#snippet children(x)}
      {const paths = $derived(marks(x))}
      <rect width="100%" height={HEIGHT} rx="3" fill="var(--panel)" />
      <rect width={x(Math.min(length, span.to) + 1)} height={HEIGHT} rx="3" fill="var(--raised)" />
      <rect
        class="shown"
        x={x(shown.from) + 0.5}
        y="0.5"
        width={Math.max(1, x(shown.to + 1) - x(shown.from) - 1)}
        height={HEIGHT - 1}
        rx="3"
      />
      <path d={paths.hit} stroke="var(--active)" />
      <path d={paths.block} stroke="var(--stun)" />
      <path d={pins(x)} fill="var(--accent)" />
      {#if playhead >= span.from - SLACK}
        <path d="M{Math.max(1, middleOf(x, playhead) - 1)} 0v{HEIGHT}" stroke="white" />
      {/if}
      {#if isZoomed}
        <rect
          class="part"
          x="{(100 * (span.from - 1)) / extent}%"
          y={HEIGHT - 2}
          width="{Math.max(1, (100 * ticksOf(span)) / extent)}%"
          height="2"
        />
      {/if}
    {/snippet}
  </Track>
  <ZoomButtons what="the take" onzoom={(factor) => view.zoom(factor, playhead)} />
</div>

<style>
  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px;
  }

  path {
    stroke-width: 2;
  }

  .shown {
    fill: #ffffff10;
    stroke: #667089;
  }

  .part {
    fill: var(--soft);
  }
</style>

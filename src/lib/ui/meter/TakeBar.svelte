<!-- @component The whole take or a zoomed part, with its contacts marked and a frame around what the meter shows. -->
<script lang="ts">
  import { isWithin, shifted, ticksOf } from '$lib/lab/edits';
  import type { Timed } from '$lib/lab/events';
  import type { Span } from '$lib/lab/meter';
  import type { Hit } from '$lib/lab/timeline';
  import { untrack } from 'svelte';
  import type { Scrubbing, View } from './gestures';
  import { paintTake, TAKE_HEIGHT } from './paint/take';
  import { zoomed } from './scale';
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

  const { length, hits, notes, shown, playhead, onseek, range, onrange }: Props = $props();

  const NAMES = [{ text: 'Take', y: TAKE_HEIGHT / 2 }];
  /** A click at the left edge may land on the tick before the first, and that must not scroll. */
  const SLACK = 1;

  /** The bar grows a meter's width at a time, so that its marks hold still. */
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
</script>

<div class="bar">
  <Track
    label="Take"
    height={TAKE_HEIGHT}
    names={NAMES}
    paint={(brush, x) => paintTake(brush, { span, extent, length, hits, notes, shown, playhead }, x)}
    {span}
    {playhead}
    {view}
    {onseek}
    {range}
    {onrange}
  />
  <ZoomButtons what="the take" onzoom={(factor) => view.zoom(factor, playhead)} />
</div>

<style>
  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px;
  }
</style>

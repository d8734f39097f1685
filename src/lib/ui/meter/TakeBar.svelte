<!-- @component The whole take, with its contacts marked and a frame around what the meter shows. -->
<script lang="ts">
  import { countUpTo } from '$lib/lab/events';
  import type { Span } from '$lib/lab/meter';
  import type { Hit } from '$lib/lab/timeline';
  import { middleOf, type TickScale } from './scale';
  import Track from './Track.svelte';

  interface Props {
    length: number;
    hits: readonly Hit[];
    /** The ticks that the frame meter shows. */
    shown: Span;
    playhead: number;
    onseek: (tick: number) => void;
  }

  const { length, hits, shown, playhead, onseek }: Props = $props();

  const HEIGHT = 24;
  const NAMES = [{ text: 'Take', y: HEIGHT / 2 }];
  const MARK_SPACING = 2;
  const MARKS = { hit: { top: 5, height: 14 }, block: { top: 9, height: 6 } };

  /** The bar grows a meter's width at a time, so that its marks are not redrawn on every tick. */
  const stride = $derived(shown.to - shown.from + 1);
  const extent = $derived(Math.ceil(Math.max(length, shown.to) / stride) * stride);

  /** Play adds to the list without replacing it, so it is the count that brings a redraw. */
  const count = $derived(countUpTo(hits, length));

  /** Skips the contacts that would share a mark's pixels, so an hour of them costs no more than a minute. */
  function marks(x: TickScale): Record<Hit['result'], string> {
    const paths = { hit: '', block: '' };
    for (let index = 0; index < count;) {
      const { tick, result } = hits[index];
      paths[result] += `M${middleOf(x, tick).toFixed(1)} ${MARKS[result].top}v${MARKS[result].height}`;
      index = countUpTo(hits, x.invert(x(tick) + MARK_SPACING));
    }
    return paths;
  }
</script>

<Track span={{ from: 1, to: extent }} label="Take" height={HEIGHT} names={NAMES} {playhead} {onseek}>
  {#snippet children(x)}
    {const paths = $derived(marks(x))}
    <rect width="100%" height={HEIGHT} rx="3" fill="var(--panel)" />
    <rect width={x(length + 1)} height={HEIGHT} rx="3" fill="var(--raised)" />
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
    <path d="M{Math.max(1, middleOf(x, playhead) - 1)} 0v{HEIGHT}" stroke="white" />
  {/snippet}
</Track>

<style>
  path {
    stroke-width: 2;
  }

  .shown {
    fill: #ffffff10;
    stroke: #667089;
  }
</style>

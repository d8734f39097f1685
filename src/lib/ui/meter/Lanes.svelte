<!-- @component One player's inputs, a lane for each key. What the dummy pressed is hollow, on hatched ticks. -->
<script lang="ts" module>
  export const ARROWS = ['←', '→', '↑', '↓'];
</script>

<script lang="ts">
  import type { Input } from '$lib/game/input';
  import { spansWhere } from '$lib/lab/edits';
  import type { Span } from '$lib/lab/meter';
  import { BY_DUMMY, type Track } from '$lib/lab/take';
  import { buttonColor } from '../stage/colors';
  import { PHASE_STYLES } from './phases';
  import { cellWidth, type TickScale } from './scale';
  import { seamOf } from './shapes';

  interface Props {
    track: Track;
    keys: readonly { bit: Input }[];
    span: Span;
    x: TickScale;
    laneHeight: number;
  }

  const { track, keys, span, x, laneHeight }: Props = $props();

  const id = $props.id();
  /** A press is a box with a thick, rounded outline, which reaches this far outside it. */
  const ROUNDING = 1.5;

  const height = $derived(keys.length * laneHeight);
  const seam = $derived(seamOf(x));
  const grid = $derived(
    keys.map((_, lane) => `M${seam / 2} ${(lane + 0.5) * laneHeight}H${x.range()[1]}`).join(''),
  );

  function boxes(passes: (word: number) => boolean, top: number, bottom: number, inset = 0): string {
    const box = ({ from, to }: Span) => {
      const left = x(from) + Math.min(inset, cellWidth(x) / 2);
      return `M${left} ${top + inset}H${Math.max(left, x(to + 1) - inset)}V${bottom - inset}H${left}z`;
    };
    return spansWhere(track, span, passes).map(box).join('');
  }

  const presses = (bit: Input, lane: number, author: number) =>
    boxes(
      (word) => (word & (bit | BY_DUMMY)) === (bit | author),
      lane * laneHeight,
      (lane + 1) * laneHeight,
      ROUNDING + 1,
    );
</script>

<pattern {id} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <path d="M0 0v6" stroke="#ffffff38" />
</pattern>
<path
  d={grid}
  stroke={PHASE_STYLES.free.color}
  stroke-width={laneHeight - 1.5}
  stroke-dasharray="{cellWidth(x) - seam} {seam}"
/>
<path d={boxes((word) => word >= BY_DUMMY, 0, height)} fill="url(#{id})" />
{#if track.length < span.to}
  <rect x={Math.max(0, x(track.length + 1))} width="100%" {height} fill="var(--bg)" opacity="0.45" />
{/if}
{#each keys as { bit }, lane (bit)}
  <g
    color={lane < ARROWS.length ? 'var(--soft)' : buttonColor(lane - ARROWS.length)}
    stroke="currentColor"
    stroke-linejoin="round"
  >
    <path d={presses(bit, lane, 0)} fill="currentColor" stroke-width={2 * ROUNDING} />
    <path d={presses(bit, lane, BY_DUMMY)} fill="var(--bg)" stroke-width={ROUNDING} />
  </g>
{/each}

<!-- @component A move's ticks: its phases with edges to drag, the ranges of its boxes, and its root motion. -->
<script lang="ts">
  import { ticks as roundTicks } from 'd3-array';
  import { ticksOf } from '$lib/lab/edits';
  import type { Span } from '$lib/lab/meter';
  import { boxRanges } from '$lib/workshop/edit/foitin/boxes';
  import { keyOf } from '$lib/workshop/edit/foitin/ranges';
  import { handlesOf } from '$lib/workshop/edit/foitin/timing';
  import type { FoitinEditor } from './editor.svelte';
  import { axisLength, motionPath, phasesOf, tickAfterKey } from './lanes';

  const { editor }: { editor: FoitinEditor } = $props();

  const EDGE_LABELS = { startup: 'End of startup', active: 'Last active tick', total: 'Total' };
  const AXIS_SPACING = 70;
  const LABEL_LETTER_WIDTH = 6.5;
  const NARROWEST_CELL = 5;

  let track: HTMLElement;
  let width = $state(1);
  /** The scale holds still during a drag, or the edge would slip from under the pointer. */
  let drag = $state.raw<{ length: number; move(ticks: number): void } | null>(null);

  const { file, tick, total } = $derived(editor);
  const length = $derived(drag?.length ?? axisLength(total));
  const axis = $derived(roundTicks(1, length - 1, width / AXIS_SPACING).filter(Number.isInteger));

  const spanning = ({ from, to }: Span) => `--from: ${from - 1}; --ticks: ${to - from + 1}`;

  /** How many ticks lie left of the pointer. */
  const ticksBefore = ({ clientX }: PointerEvent) =>
    ((clientX - track.getBoundingClientRect().left) / width) * length;

  function begin(event: PointerEvent, move: (ticks: number) => void) {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag = { length, move };
    move(ticksBefore(event));
  }

  function grab(event: PointerEvent, { edge, tick: from }: ReturnType<typeof handlesOf>[number]) {
    const [gesture, start] = [Symbol(), ticksBefore(event)];
    begin(event, (ticks) => editor.moveEdge(edge, from + Math.round(ticks - start), gesture));
  }

  function byKey(event: KeyboardEvent, from: number, go: (tick: number) => void) {
    const to = tickAfterKey(event.key, from, total);
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  }

  /** Part of a range's label would read as other ticks, so it is whole or absent. */
  function labelOf(range: Span): string {
    const label = keyOf(range);
    return label.length * LABEL_LETTER_WIDTH <= (ticksOf(range) * width) / length ? label : '';
  }
</script>

<svelte:window
  onpointermove={(event) => drag?.move(ticksBefore(event))}
  onpointerup={() => (drag = null)}
  onpointercancel={() => (drag = null)}
/>

<div class="timeline" style:--cell="{width / length}px">
  <div class="names muted" aria-hidden="true">
    <span></span><span>Phase</span><span>Hit</span><span>Hurt</span><span>Step</span>
  </div>
  <div class="track" bind:this={track} bind:clientWidth={width}>
    <div
      class="lanes mono"
      role="slider"
      tabindex="0"
      aria-label="Tick of the move"
      aria-valuemin={1}
      aria-valuemax={total}
      aria-valuenow={tick}
      onpointerdown={(event) => begin(event, (ticks) => editor.seek(Math.floor(ticks) + 1, event.shiftKey))}
      onkeydown={(event) => byKey(event, tick, (to) => editor.seek(to, event.shiftKey))}
    >
      <div>
        {#each axis as at (at)}<span class="number muted" style={spanning({ from: at, to: at })}>
            {at}
          </span>{/each}
      </div>
      <div class={['lane', { celled: width / length >= NARROWEST_CELL }]}>
        {#each phasesOf(file) as phase, index (index)}
          <span class="phase" style={spanning(phase)} style:background={phase.color}>
            <b>{phase.to - phase.from + 1}</b>
          </span>
        {/each}
      </div>
      {#each editor.tools as { id, color } (id)}
        <div class="lane">
          {#each boxRanges(file, id as 'hit' | 'hurt') as range (range.key)}
            <span class="range" style={spanning(range)} style:--color={color}>{labelOf(range)}</span>
          {/each}
        </div>
      {/each}
      <svg class="lane" viewBox="0 -1 {length} 2" preserveAspectRatio="none">
        <path d={motionPath(file)} />
      </svg>
      {#if editor.scope === 'range'}<span class="chosen" style={spanning(editor.range)}></span>{/if}
      <span class="playhead" style={spanning({ from: tick, to: tick })}></span>
    </div>
    {#each handlesOf(file) as handle (handle.edge)}
      <div
        class={['handle', handle.edge]}
        style:--from={Math.min(handle.tick, length)}
        role="slider"
        tabindex="0"
        title={EDGE_LABELS[handle.edge]}
        aria-label={EDGE_LABELS[handle.edge]}
        aria-valuemin={handle.least}
        aria-valuemax={handle.most}
        aria-valuenow={handle.tick}
        onpointerdown={(event) => grab(event, handle)}
        onkeydown={(event) => byKey(event, handle.tick, (to) => editor.moveEdge(handle.edge, to))}
      ></div>
    {/each}
  </div>
</div>

<style>
  .timeline {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr);
    font-size: 11px;
    user-select: none;
  }

  .names,
  .lanes {
    display: grid;
    grid-template-rows: 16px 30px 20px 20px 26px;
    gap: 4px;
  }

  .names {
    align-items: center;
  }

  .track,
  .lanes,
  .lanes div {
    position: relative;
  }

  .lanes {
    overflow: clip;
    cursor: pointer;
    touch-action: pan-y;
  }

  .lane {
    width: 100%;
    height: 100%;
    background: var(--panel);
  }

  .celled::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(90deg, transparent calc(100% - 1px), var(--bg) 0) 0 0 / var(--cell) 100%;
  }

  .lanes span {
    position: absolute;
    top: 0;
    bottom: 0;
    left: calc(var(--from) * var(--cell));
    display: flex;
    align-items: center;
    justify-content: center;
    width: calc(var(--ticks) * var(--cell));
    white-space: nowrap;
  }

  b {
    z-index: 1;
    padding: 0 3px;
    border-radius: 3px;
    background: #0f1116d9;
    font-weight: 400;
  }

  .range {
    overflow: hidden;
    border: 1px solid var(--color);
    border-radius: 3px;
    background: color-mix(in srgb, var(--color) 22%, var(--panel));
    font-size: 10px;
  }

  path {
    fill: #7fc4dd;
  }

  .chosen {
    border-inline: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, transparent);
  }

  .playhead {
    min-width: 2px;
    border: 1.5px solid white;
    border-radius: 3px;
  }

  /* Two edges may lie on one line, so each has its tab in a place of its own. */
  .handle {
    position: absolute;
    z-index: 2;
    top: 16px;
    left: calc(var(--from) * var(--cell) - 8px);
    width: 16px;
    height: 38px;
    cursor: ew-resize;
    touch-action: none;
  }

  .handle::before {
    content: '';
    position: absolute;
    inset: 0 5px;
    border-radius: 3px;
    background: var(--text);
    box-shadow: 0 0 0 1.5px var(--bg);
  }

  .handle:hover::before,
  .handle:focus-visible::before {
    background: var(--accent);
  }

  .handle.active {
    z-index: 3;
    top: 28px;
    height: 34px;
  }
</style>

<!-- @component A picture, and over it boxes and points to draw, drag and resize. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers-2';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Art } from '$lib/browser/library';
  import { untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { viewOf, type View } from './geometry';
  import { Hand } from './hand.svelte';
  import Marks from './Marks.svelte';
  import { paint } from './paint';
  import type { Subject } from './subject';

  const { subject, art }: { subject: Subject; art: Art } = $props();

  const ZOOM = { step: 1.4, least: 0.2, most: 8 };
  const GRID = { art: 50, pixelArt: 10 };

  let canvas: HTMLCanvasElement;
  let width = $state(1);
  let height = $state(1);
  let zoom = $state(1);
  let hasOnionSkin = $state(false);
  let artVersion = $state(0);

  const hand: Hand = untrack(() => new Hand(subject, () => view));
  const density = $derived(devicePixelRatio.current ?? 1);
  const view: View = $derived.by(() => {
    const { x, y, scale } = viewOf(subject.bounds, width || 1, height || 1, zoom);
    return { x: x + hand.pan.x, y: y + hand.pan.y, scale };
  });

  $effect(() => art.onChange(() => artVersion++));

  $effect(() => {
    void artVersion;
    const { layer, isPixelArt } = subject;
    paint(canvas, view, density, { art, layer, isPixelArt, skins: hasOnionSkin ? subject.neighbours : [] });
  });

  function zoomTo(wanted: number) {
    const next = Math.min(Math.max(wanted, ZOOM.least), ZOOM.most);
    hand.pan = { x: (hand.pan.x * next) / zoom, y: (hand.pan.y * next) / zoom };
    zoom = next;
  }
</script>

<svelte:window
  onpointermove={(event) => hand.move(event)}
  onpointerup={() => hand.release()}
  onpointercancel={() => hand.cancel()}
  onkeydown={({ key }) => key === 'Escape' && hand.cancel()}
/>

<section aria-label="Picture and boxes">
  <div class="bar">
    <span class="muted">Draw</span>
    {#each subject.tools as tool (tool.id)}
      <button
        class="button"
        aria-label="Draw {tool.label}"
        aria-pressed={hand.tool === tool}
        onclick={() => (hand.tool = hand.tool === tool ? null : tool)}
      >
        <span class="swatch" style:--color={tool.color}></span>{tool.label}
      </button>
    {/each}
    <button
      class="button onion"
      aria-label="Onion skin"
      title="Onion skin"
      aria-pressed={hasOnionSkin}
      onclick={() => (hasOnionSkin = !hasOnionSkin)}
    >
      <Layers /> <span>Onion skin</span>
    </button>
  </div>

  <div class="frame">
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex (it takes keys) -->
    <div
      role="application"
      aria-label="Picture. The arrows pan"
      tabindex="0"
      class={['surface', { drawing: hand.tool }]}
      style:--x="{view.x}px"
      style:--y="{view.y}px"
      style:--scale={view.scale}
      style:--grid="{GRID[subject.isPixelArt ? 'pixelArt' : 'art'] * view.scale}px"
      bind:clientWidth={width}
      bind:clientHeight={height}
      onpointerdown={(event) => hand.press(event)}
      onkeydown={(event) => hand.pressKeyOnPicture(event)}
    >
      <canvas bind:this={canvas} width={Math.round(width * density)} height={Math.round(height * density)}
      ></canvas>
      <span class="pivot"></span>
      <Marks {subject} {hand} />
    </div>
    {#if !subject.layer.sprite}<p class="hint absent">No picture</p>{/if}
    <div class="zoom">
      <button class="button quiet icon" aria-label="Zoom out" onclick={() => zoomTo(zoom / ZOOM.step)}>
        <ZoomOut />
      </button>
      <button class="button quiet icon" aria-label="Zoom in" onclick={() => zoomTo(zoom * ZOOM.step)}>
        <ZoomIn />
      </button>
      <button
        class="button quiet icon"
        aria-label="Reset the view"
        onclick={() => ([zoom, hand.pan] = [1, { x: 0, y: 0 }])}
      >
        <Scan />
      </button>
    </div>
    <p class="hint for-keyboard" id="easel-keys">
      {hand.tool
        ? 'Drag to draw, or press Enter on the picture · Esc gives up'
        : 'Arrows move · Shift resizes · Ctrl goes by 10 · Del removes'}
    </p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    container-type: inline-size;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 8px 12px;
  }

  .swatch {
    width: 10px;
    height: 10px;
    border: 1.5px solid var(--color);
    background: color-mix(in srgb, var(--color) 30%, transparent);
  }

  .onion {
    margin-left: auto;
  }

  @container (width < 420px) {
    .onion span {
      display: none;
    }
  }

  .frame {
    position: relative;
  }

  .surface {
    position: absolute;
    inset: 0;
    overflow: clip;
    background:
      linear-gradient(transparent var(--y), #56627e var(--y), #151923 calc(var(--y) + 1px)),
      linear-gradient(#ffffff0a 1px, transparent 0) var(--x) var(--y) / var(--grid) var(--grid),
      linear-gradient(90deg, #ffffff0a 1px, transparent 0) var(--x) var(--y) / var(--grid) var(--grid),
      linear-gradient(#1b2030, #28324a);
    cursor: grab;
    touch-action: pan-y;
    user-select: none;
    isolation: isolate;
    outline-offset: -2px;
  }

  .drawing {
    cursor: crosshair;
    touch-action: none;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .pivot {
    position: absolute;
    top: calc(var(--y) - 7px);
    left: calc(var(--x) - 7px);
    width: 15px;
    height: 15px;
    background:
      linear-gradient(white 0 0) center / 1px 100% no-repeat,
      linear-gradient(white 0 0) center / 100% 1px no-repeat;
  }

  .zoom {
    position: absolute;
    top: 6px;
    right: 8px;
    display: flex;
  }

  .hint {
    position: absolute;
    inset: auto 12px 6px;
    overflow: hidden;
    color: var(--muted);
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: none;
  }

  .absent {
    inset: 12px auto auto 12px;
  }
</style>

<!-- @component A drawing on a canvas, painted again whenever something that it reads changes. -->
<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { MONO, type Brush } from './paint/brush';
  import { canvasBrush } from './paint/canvas-brush';

  const { width, height, paint }: { width: number; height: number; paint: (brush: Brush) => void } = $props();

  let canvas: HTMLCanvasElement;
  /** A canvas keeps whatever face it was painted in, so it waits for the page's. */
  let family = $state<string>();
  void document.fonts.load(`1em ${MONO}`).then(() => (family = MONO));

  const density = $derived(devicePixelRatio.current ?? 1);
  const pixels = $derived({ width: Math.round(width * density), height: Math.round(height * density) });

  $effect(() => {
    const context = canvas.getContext('2d')!;
    context.resetTransform();
    context.clearRect(0, 0, pixels.width, pixels.height);
    context.scale(density, density);
    paint(canvasBrush(context, density, family));
  });
</script>

<canvas
  bind:this={canvas}
  {...pixels}
  style:width="{pixels.width / density}px"
  style:height="{pixels.height / density}px"
  aria-hidden="true"
></canvas>

<!-- @component A move's frames, one at a time, with their boxes. -->
<script lang="ts">
  import type { Still } from '$lib/workshop/pipeline/stills';
  import { colorOf } from '../easel/subject';

  interface Props {
    stills: readonly Still[] | undefined;
    label: string;
    boxes?: boolean;
    /** Shown in place of the picture while there is none. */
    empty?: string;
  }

  const { stills = [], label, boxes = true, empty = 'Drawing…' }: Props = $props();

  /** Starts on the frame that hits. */
  let index = $derived(
    Math.max(
      0,
      stills.findIndex(({ hitboxes }) => hitboxes.length > 0),
    ),
  );
  const still = $derived(stills.at(index));

  const showing = (image: Uint8Array) => (element: SVGImageElement) => {
    const url = URL.createObjectURL(new Blob([image as Uint8Array<ArrayBuffer>]));
    element.setAttribute('href', url);
    return () => URL.revokeObjectURL(url);
  };
</script>

{#snippet outlines(rects: Still['hitboxes'], color: string)}
  {#each rects as [x, y, width, height], at (at)}
    <rect {x} {y} {width} {height} stroke={color} fill={color} />
  {/each}
{/snippet}

<div class="preview">
  <div class="picture">
    {#if still}
      {const { width, height, image } = $derived(still)}
      <svg
        viewBox="{-width / 2} {-height} {width} {height}"
        preserveAspectRatio="xMidYMax"
        role="img"
        aria-label={label}
      >
        <image x={-width / 2} y={-height} {width} {height} {@attach showing(image)} />
        {#if boxes}
          {@render outlines(still.hurtboxes, colorOf('hurt'))}
          {@render outlines(still.hitboxes, colorOf('hit'))}
        {/if}
      </svg>
    {:else}
      <p class="muted">{empty}</p>
    {/if}
  </div>
  <label>
    <span class="muted mono">Frame {still ? `${index + 1} of ${stills.length}` : ''}</span>
    <input
      type="range"
      min="1"
      max={Math.max(1, stills.length)}
      disabled={stills.length < 2}
      bind:value={() => index + 1, (frame) => (index = frame - 1)}
    />
  </label>
</div>

<style>
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: var(--preview-height, 240px);
    padding: 10px 10px 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-bottom: 12px solid var(--raised);
    border-radius: var(--radius);
    background: linear-gradient(#1d2235, #283048);
    text-align: center;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  rect {
    fill-opacity: 0.14;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }

  label {
    display: grid;
    grid-template-columns: 16ch minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    min-height: 26px;
  }
</style>

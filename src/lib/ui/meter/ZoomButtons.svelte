<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { ZOOM_STEP } from './scale';

  const { what, onzoom }: { what: string; onzoom: (factor: number) => void } = $props();

  const named = (name: string) => ({ 'aria-label': name, title: name });
</script>

<div class="zoom">
  <button class="button quiet" {...named(`Zoom out of ${what}`)} onclick={() => onzoom(1 / ZOOM_STEP)}>
    <ZoomOut />
  </button>
  <button class="button quiet" {...named(`Zoom in on ${what}`)} onclick={() => onzoom(ZOOM_STEP)}>
    <ZoomIn />
  </button>
</div>

<style>
  .zoom {
    display: flex;
  }

  .button {
    width: 24px;
    min-height: 24px;
    padding: 0;
  }
</style>

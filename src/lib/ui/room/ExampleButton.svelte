<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { reportingErrors } from '../common/toasts.svelte';
  import type { Room } from './room.svelte';

  const { room, primary = false }: { room: Room; primary?: boolean } = $props();

  async function play() {
    const { playExample } = await import('./move-facts');
    await reportingErrors(() => playExample(room));
  }
</script>

<button class={['button', { primary }]} onclick={play}>
  <Play fill="currentColor" /> Play an example combo
</button>

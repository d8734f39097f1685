<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { reportingErrors } from '../common/toasts.svelte';
  import { entryOf } from './cast';
  import { EXAMPLE } from './example';
  import type { Room } from './room.svelte';

  const { room, primary = false }: { room: Room; primary?: boolean } = $props();

  async function play() {
    const { playExample } = await import('./move-facts');
    await reportingErrors(() => playExample(room));
  }
</script>

{#if entryOf(EXAMPLE.character)}
  <button class={['button', { primary }]} title={EXAMPLE.notation} onclick={play}>
    <Play fill="currentColor" /> Play an example combo
  </button>
{/if}

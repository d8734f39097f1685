<!-- @component Jumps between contacts, and the range that play stops at or loops. -->
<script lang="ts">
  import Next from '@lucide/svelte/icons/chevron-last';
  import Previous from '@lucide/svelte/icons/chevron-first';
  import AddNote from '@lucide/svelte/icons/message-square-plus';
  import Repeat from '@lucide/svelte/icons/repeat';
  import X from '@lucide/svelte/icons/x';
  import { buttonFor } from './actions';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { playback } = $derived(room);
</script>

<div>
  <button class="button quiet icon" {...buttonFor(room, 'previousContact')}><Previous /></button>
  <span class="muted" aria-hidden="true">Contact</span>
  <button class="button quiet icon" {...buttonFor(room, 'nextContact')}><Next /></button>
</div>
<div role="group" aria-label="Range">
  <button class="button quiet icon mono" {...buttonFor(room, 'rangeStart')}>[</button>
  {#if playback.range}
    <span class="mono">{playback.range.from}–{playback.range.to}</span>
  {:else}
    <span class="muted" aria-hidden="true">Range</span>
  {/if}
  <button class="button quiet icon mono" {...buttonFor(room, 'rangeEnd')}>]</button>
  <button class="button quiet icon" aria-pressed={playback.loops} {...buttonFor(room, 'loop')}>
    <Repeat />
  </button>
  {#if playback.range}
    <button
      class="button quiet icon"
      aria-label="Clear the range"
      title="Clear the range"
      onclick={() => (playback.range = null)}
    >
      <X />
    </button>
  {/if}
</div>
<button
  class="button quiet"
  aria-label="Add a note"
  title="Pin a note to this tick"
  onclick={() => room.notes.write()}
>
  <AddNote /> Note
</button>

<style>
  div {
    display: flex;
    align-items: center;
  }

  div:first-child {
    margin-left: auto;
  }
</style>

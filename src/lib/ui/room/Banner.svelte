<!-- @component A line above the stage: whose take this is, the slot being edited, or else a first visit's welcome. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { reportingErrors } from '../common/toasts.svelte';
  import ExampleButton from './ExampleButton.svelte';
  import { saveSlot, slotEditIn } from './roll/slot-edit';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { visit, switches } = $derived(room);
  const { title } = $derived(room.playback.caption);
  const slotEdit = $derived(slotEditIn(room.playback.timeline.setup));
</script>

{#if slotEdit}
  <div class="banner">
    <p class="text" role="status">
      Editing the slot “{slotEdit.slot.name}”.
      <span class="muted">It is all of {room.names[slotEdit.player]}’s ticks that are not hatched.</span>
    </p>
    <button class="button" onclick={() => room.resume(slotEdit.before)}>Cancel</button>
    <button class="button primary" onclick={() => saveSlot(room, slotEdit)}>Save the slot</button>
  </div>
{:else if visit}
  <div class="banner">
    <div class="text" role="status">
      {#if title}<h2>{title}</h2>{/if}
      <p>
        This take is from {visit.source}.
        <span class="muted">Your own room and dummy are kept as they were.</span>
      </p>
      {#each visit.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
    </div>
    <button class="button" onclick={() => reportingErrors(() => room.leaveVisit())}>Back to my room</button>
  </div>
{:else if title}
  <div class="banner"><h2 class="text">{title}</h2></div>
{:else if switches.isOn('welcome') && !room.trial}
  <div class="banner">
    <p class="text">
      Hit the dummy. <span class="muted">
        The meter below counts every tick, and you can pause and step through them.
      </span>
    </p>
    <ExampleButton {room} primary />
    <button
      class="button quiet icon"
      aria-label="Hide this tip"
      onclick={() => switches.set('welcome', false)}
    >
      <X />
    </button>
  </div>
{/if}

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 8px 6px 16px;
    background: var(--panel);
  }

  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 14px;
  }

  .warning {
    color: var(--accent);
  }

  @media (max-width: 760px), (max-height: 500px) {
    .muted {
      display: none;
    }
  }
</style>

<!-- @component A line above the stage: whose take this is, or else a first visit's welcome. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { reportingErrors } from '../common/toasts.svelte';
  import ExampleButton from './ExampleButton.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { visit, switches } = $derived(room);
</script>

{#if visit}
  <div class="banner">
    <div class="text" role="status">
      <p>
        This take is from {visit.source}.
        <span class="muted">Your own room and dummy are kept as they were.</span>
      </p>
      {#each visit.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
    </div>
    <button class="button" onclick={() => reportingErrors(() => room.leaveVisit())}>Back to my room</button>
  </div>
{:else if switches.isOn('welcome')}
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

  .warning {
    color: var(--accent);
  }

  @media (max-width: 760px) {
    .muted {
      display: none;
    }
  }
</style>

<script lang="ts">
  import { reportingErrors } from '../common/toasts.svelte';
  import type { Room } from './room.svelte';
  import type { Visit } from './visit.svelte';

  const { room, visit }: { room: Room; visit: Visit } = $props();
</script>

<div class="banner">
  <div role="status">
    <p>
      This take is from {visit.source}.
      <span class="muted">Your own room and dummy are kept as they were.</span>
    </p>
    {#each visit.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
  </div>
  <button class="button" onclick={() => reportingErrors(() => room.leaveVisit())}>Back to my room</button>
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 6px 14px;
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--accent);
  }
</style>

<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { showMatchup } from './address';
  import type { Sheet } from './sheet';

  const { sheet }: { sheet: Sheet } = $props();
  const { entry, opponent, character } = $derived(sheet);
</script>

<div class="title">
  {#if entry.portrait}<img src={entry.portrait} alt="" style:--color={entry.color} />{/if}
  <div class="names">
    <h1>{entry.name} frame data</h1>
    <p class="muted">{character.ruleset.name} · against {opponent.name}</p>
  </div>
  {#if opponent !== entry}
    <button class="button" onclick={() => showMatchup(opponent.id, entry.id)}><ArrowLeftRight /> Swap</button>
  {/if}
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  img {
    width: 48px;
    height: 48px;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--color) 25%, var(--bg));
    object-fit: cover;
  }

  .names {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>

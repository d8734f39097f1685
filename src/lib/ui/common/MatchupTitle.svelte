<!-- @component The heading of a page about one character against another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Matchup } from './matchup';

  const { matchup, topic, children }: { matchup: Matchup; topic: string; children?: Snippet } = $props();
  const { entry, opponent, character } = $derived(matchup);
</script>

<div class="title">
  {#if entry.portrait}<img src={entry.portrait} alt="" style:--color={entry.color} />{/if}
  <div class="names">
    <h1>{entry.name} {topic}</h1>
    <p class="muted">{character.ruleset.name} · against {opponent.name}</p>
  </div>
  {@render children?.()}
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

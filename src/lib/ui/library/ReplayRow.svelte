<script lang="ts">
  import { resolve } from '$app/paths';
  import type { SavedReplay } from '$lib/browser/replays/saved';
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import NameInput from '../room/NameInput.svelte';
  import { replays } from './replays.svelte';
  import { count, dayOf } from './wording';

  const { replay }: { replay: SavedReplay } = $props();

  const { id, title, fighters, game, seconds, best, notes, isTrial, saved } = $derived(replay);
  const facts = $derived(
    [
      fighters.join(' vs '),
      game,
      `${seconds.toFixed(1)} s`,
      best && `${count(best.hits, 'hit')}, ${best.damage} damage`,
      notes.length > 0 && count(notes.length, 'note'),
      isTrial && 'trial',
      dayOf(saved),
    ].filter(Boolean),
  );
</script>

<li aria-label={title}>
  <div class="text">
    <div class="name">
      <NameInput name={title} label="Replay title" onrename={(name) => replays.rename(replay, name)} />
    </div>
    <p class="muted">{facts.join(' · ')}</p>
  </div>
  <a class="button" aria-label="Open {title}" href={resolve(`/?replay=${encodeURIComponent(id)}`)}>Open</a>
  <button
    class="button quiet icon"
    aria-label="Download {title}"
    title="Download as a replay file"
    onclick={() => replays.download(replay)}
  >
    <Download />
  </button>
  <button class="button quiet icon" aria-label="Delete {title}" onclick={() => replays.remove(replay)}>
    <Trash />
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px 6px 7px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--bg);
  }

  .text {
    flex: 1;
    min-width: 0;
    margin-right: 6px;
  }

  .name {
    display: flex;
    font-weight: 600;
  }

  p {
    padding-left: 6px;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>

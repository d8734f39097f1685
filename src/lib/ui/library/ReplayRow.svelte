<script lang="ts">
  import { resolve } from '$app/paths';
  import type { SavedReplay } from '$lib/browser/replays/saved';
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import { replays } from './replays.svelte';
  import StoredRow from './StoredRow.svelte';
  import { count } from './wording';

  const { replay }: { replay: SavedReplay } = $props();

  const { id, title, fighters, game, seconds, best, notes, isTrial, saved } = $derived(replay);
  const facts = $derived([
    fighters.join(' vs '),
    game,
    `${seconds.toFixed(1)} s`,
    best && `${count(best.hits, 'hit')}, ${best.damage} damage`,
    notes.length > 0 && count(notes.length, 'note'),
    isTrial && 'trial',
  ]);
</script>

<li aria-label={title}>
  <StoredRow
    name={title}
    {facts}
    {saved}
    label="Replay title"
    onrename={(name) => replays.rename(replay, name)}
  >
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
  </StoredRow>
</li>

<!-- @component Follows the folder that the server watches, and shows what is wrong in it until that is mended. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { roster } from '$lib/browser/library';
  import { describeProblem } from '$lib/game/problem';
  import { onMount } from 'svelte';
  import { listenToFolder } from './listen';

  const MOST_SHOWN = 3;

  onMount(listenToFolder);

  const { errors, held } = $derived(roster.live ?? { errors: [], held: [] });
  const lines = $derived([...new Set(errors.map(describeProblem))]);
  /** A mod may have errors that nobody means to mend. One that is mended and comes back is shown again. */
  let dismissed = $state.raw<string[]>([]);
  const shown = $derived(lines.filter((line) => !dismissed.includes(line)));

  $effect(() => {
    if (dismissed.some((line) => !lines.includes(line)))
      dismissed = dismissed.filter((line) => lines.includes(line));
  });
</script>

{#if shown.length > 0}
  <div class="live" role="alert" aria-label="Live folder">
    <div>
      <strong>
        {held.length > 0 ? `Playing the last good version of ${held.join(', ')}.` : 'Your folder has errors.'}
      </strong>
      {#each shown.slice(0, MOST_SHOWN) as line (line)}<p class="mono">{line}</p>{/each}
      {#if shown.length > MOST_SHOWN}<p>The Library lists {shown.length - MOST_SHOWN} more.</p>{/if}
    </div>
    <button class="button quiet icon" aria-label="Hide these errors" onclick={() => (dismissed = lines)}>
      <X />
    </button>
  </div>
{/if}

<style>
  .live {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: 6px 8px 6px 16px;
    border-bottom: 1px solid var(--bad);
    background: color-mix(in srgb, var(--bad) 14%, var(--bg));
    overflow-wrap: anywhere;
  }

  p {
    color: var(--soft);
    font-size: 12px;
  }
</style>

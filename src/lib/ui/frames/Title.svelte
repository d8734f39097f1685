<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import MatchupTitle from '../common/MatchupTitle.svelte';
  import { showMatchup } from './address';
  import type { Sheet } from './sheet';

  const { sheet }: { sheet: Sheet } = $props();
  const { entry, opponent } = $derived(sheet);
</script>

<MatchupTitle matchup={sheet} topic="frame data">
  {#if opponent !== entry}
    <button class="button" onclick={() => showMatchup(opponent.id, entry.id)}><ArrowLeftRight /> Swap</button>
  {/if}
</MatchupTitle>

<script lang="ts">
  import type { Room } from '../room.svelte';
  import ComboBox from './ComboBox.svelte';
  import TakenCombos from './TakenCombos.svelte';
  import TrialList from './TrialList.svelte';
  import TrialRecord from './TrialRecord.svelte';

  const { room }: { room: Room } = $props();
</script>

{#if room.trial}
  {#key room.trial}<TrialRecord run={room.trial} />{/key}
{/if}
<ComboBox {room} />
<TrialList {room} />
<TakenCombos {room} />

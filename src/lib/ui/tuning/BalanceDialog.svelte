<script lang="ts">
  import { roster, type Entry } from '$lib/browser/library';
  import Dialog from '../common/Dialog.svelte';
  import Balance from './Balance.svelte';

  const { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
</script>

<Dialog title="Balance checks: {entry.name}" width={560} {onclose}>
  {#await roster.load(entry.id) then character}
    <Balance {character} />
  {:catch error}
    <p class="bad" role="alert">{error.message}</p>
  {/await}
  <p class="muted">Unused moves and mismatched frames are listed with the warnings of its collection.</p>
</Dialog>

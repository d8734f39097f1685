<script lang="ts">
  import { page } from '$app/state';

  const isUnknown = $derived(page.status === 404);
</script>

<div class="waiting">
  <h1>{isUnknown ? 'There is no such page' : 'This page could not be opened'}</h1>
  {#if !isUnknown}
    <p role="alert">Check the connection, then reload. Your work is kept.</p>
    <button class="button" onclick={() => location.reload()}>Reload</button>
  {/if}
</div>

<!-- @component On every page. The notice itself is fetched only once there is something to say. -->
<script lang="ts">
  import { foundUnreadable, storageStatus } from '$lib/browser/storage';
</script>

{#if $storageStatus !== 'saving' || $foundUnreadable}
  {#await import('./StorageNotice.svelte') then { default: StorageNotice }}
    <StorageNotice />
  {:catch}
    <p class="card bad" role="status">Some of your work could not be read or saved in this browser.</p>
  {/await}
{/if}

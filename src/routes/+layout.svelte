<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { STORAGE_WARNINGS, storageStatus } from '$lib/browser/storage';
  import Header from '$lib/ui/common/Header.svelte';
  import '$lib/ui/common/theme.css';
  import Toaster from '$lib/ui/common/Toaster.svelte';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();
</script>

<div class="app">
  <Header />
  <main>
    {#if $storageStatus !== 'saving'}
      <p class="warning" role="status">{STORAGE_WARNINGS[$storageStatus]}</p>
    {/if}
    {#if roster.live}
      {#await import('$lib/ui/live/LiveFolder.svelte') then { default: LiveFolder }}<LiveFolder />{/await}
    {/if}
    {@render children()}
  </main>
  <Toaster />
</div>

<style>
  .app,
  main {
    display: flex;
    flex-direction: column;
  }

  .app {
    min-height: 100dvh;
  }

  main {
    flex: 1;
  }

  .warning {
    padding: 6px 16px;
    background: color-mix(in srgb, var(--accent) 14%, var(--bg));
    color: var(--accent);
  }
</style>

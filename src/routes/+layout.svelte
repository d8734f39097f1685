<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { roster } from '$lib/browser/library';
  import Header from '$lib/ui/common/Header.svelte';
  import '$lib/ui/common/theme.css';
  import Toaster from '$lib/ui/common/Toaster.svelte';
  import { toasts } from '$lib/ui/common/toasts.svelte';
  import StorageWarning from '$lib/ui/library/StorageWarning.svelte';
  import { keepOffline } from '$lib/ui/site/offline';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();

  function reportMissingPart(): void {
    const message = 'Part of Framelab could not be downloaded. Check the connection, then reload.';
    if (toasts.shown.some((toast) => toast.message === message)) return;
    toasts.show({ message, isError: true, action: { label: 'Reload', run: () => location.reload() } });
  }

  onMount(() => {
    document.getElementById('not-started')?.remove();
    addEventListener('vite:preloadError', reportMissingPart);
  });

  // The room does this itself, once it is playable.
  afterNavigate(() => page.route.id !== '/' && keepOffline());
</script>

<div class="app">
  <Header />
  <main id="main">
    <StorageWarning />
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

  /* What app.html shows until the lab starts. An ordinary load is over before it appears. */
  :global {
    #not-started {
      padding-top: 35vh;

      @media (scripting: enabled) {
        animation: held-back 5s;
      }

      @media (scripting: none) {
        .slow {
          display: none;
        }
      }
    }

    @keyframes held-back {
      from,
      to {
        visibility: hidden;
      }
    }
  }
</style>

<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import type { Pathname } from '$app/types';
  import { header } from './header.svelte';

  const PAGES = [
    { label: 'Room', route: '/', path: '/' },
    { label: 'Frame data', route: '/frames', path: '/frames/' },
    { label: 'Combos', route: '/combos', path: '/combos/' },
    { label: 'Workshop', route: '/workshop', path: '/workshop/' },
    { label: 'Library', route: '/library', path: '/library/' },
  ];
</script>

<header>
  <span class="brand">Framelab</span>
  <nav aria-label="Pages">
    {#each PAGES as { label, route, path } (route)}
      <a href={resolve(path as Pathname)} aria-current={page.route.id === route ? 'page' : undefined}>
        {label}
      </a>
    {/each}
  </nav>
  {#if header.controls}
    <div class="controls">{@render header.controls()}</div>
  {/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 22px;
    padding: 0 16px;
    border-bottom: 1px solid var(--line);
  }

  .brand {
    font-size: 16px;
    font-weight: 700;
  }

  .brand::before {
    content: '';
    display: inline-block;
    width: 11px;
    height: 8px;
    margin: 0 7px 1px 2px;
    background: var(--accent);
    transform: skewX(-22deg);
  }

  nav {
    display: flex;
    gap: 22px;
  }

  a {
    color: var(--muted);
    line-height: calc(var(--header-height) - 1px);
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    color: var(--text);
  }

  a[aria-current] {
    box-shadow: 0 -2px var(--accent) inset;
  }

  .controls {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: flex-end;
    gap: 8px;
    min-width: 0;
    padding: 8px 0;
  }

  /* One line, so that the stage keeps its height. */
  @media (max-width: 1140px) {
    header,
    nav {
      column-gap: 14px;
    }
  }

  @media (max-width: 520px) {
    header {
      justify-content: space-between;
      column-gap: 12px;
      padding: 0 10px;
    }

    nav {
      gap: 14px;
    }

    .controls {
      flex-basis: 100%;
      gap: 6px;
    }
  }
</style>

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

  /** Following the link would replace the fragment, which may hold a take. */
  function skip(event: MouseEvent) {
    event.preventDefault();
    const main = document.querySelector('main')!;
    main.tabIndex = -1;
    main.addEventListener('blur', () => main.removeAttribute('tabindex'), { once: true });
    main.focus();
  }
</script>

<header>
  <a class="button primary skip" href="#main" onclick={skip}>Skip to the content</a>
  <span class="brand"><span>Framelab</span></span>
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

  .skip {
    position: absolute;
    z-index: 10;
    top: 8px;
    left: 8px;
  }

  .skip:not(:focus) {
    translate: 0 -100px;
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

  nav a {
    color: var(--muted);
    white-space: nowrap;
    outline-offset: -2px;
    line-height: calc(var(--header-height) - 1px);
    text-decoration: none;
  }

  nav a:hover,
  nav a[aria-current] {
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
    padding: 4px 0;
  }

  .controls > :global(select) {
    max-width: 220px;
  }

  /* One line, so that the stage keeps its height. */
  @media (max-width: 1140px) {
    header,
    nav {
      column-gap: 14px;
    }
  }

  @media (max-width: 960px) {
    header {
      padding: 0 10px;
    }

    .brand::before {
      margin-right: 0;
    }

    .brand span {
      display: none;
    }

    .controls {
      flex-basis: 310px;
      gap: 6px;
    }
  }

  /* Two lines: the pages, then what belongs to this one. */
  @media (max-width: 700px) {
    header {
      --header-height: 42px;
    }

    nav {
      flex: 1;
      justify-content: space-between;
      gap: 4px;
    }

    .controls {
      flex-basis: 100%;
      padding-block: 5px;
    }

    .controls > :global(select) {
      flex: 1;
      width: 0;
      max-width: none;
    }
  }
</style>

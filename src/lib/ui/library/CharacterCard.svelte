<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Entry } from '$lib/browser/library';
  import { RULESET_NAMES } from '$lib/library/rulesets';
  import type { Snippet } from 'svelte';

  /** `children` are links to show in place of the usual ones. */
  const { entry, children }: { entry: Entry; children?: Snippet } = $props();

  const id = $derived(encodeURIComponent(entry.id));
  const isDraft = $derived(entry.origin === 'draft');
  let portraitFailed = $state(false);
  let showsBalance = $state(false);
</script>

<li>
  <div class="portrait" style:--color={entry.color} aria-hidden="true">
    {#if entry.portrait && !portraitFailed}
      <img src={entry.portrait} alt="" loading="lazy" onerror={() => (portraitFailed = true)} />
    {:else}
      {[...entry.name][0]}
    {/if}
  </div>
  <div class="about">
    <h3>{entry.name}</h3>
    <p class="muted" title={entry.path}>
      {RULESET_NAMES[entry.ruleset]} · <span class="mono">{entry.id}</span>
    </p>
    <p class="links">
      {#if children}{@render children()}{:else}
        <a href={resolve(`/?p1=${id}&p2=${id}`)} aria-label="Open in the room: {entry.name}"> Room </a>
        <a href={resolve(`/frames/?character=${id}`)} aria-label="Frame data: {entry.name}">Frame data</a>
        <a
          href={resolve(`/workshop/?${isDraft ? 'draft' : 'copy'}=${id}`)}
          aria-label="{isDraft ? 'Edit' : 'Edit a copy'}: {entry.name}"
        >
          Edit
        </a>
        <button aria-label="Balance checks: {entry.name}" onclick={() => (showsBalance = true)}>
          Balance
        </button>
      {/if}
    </p>
  </div>
  {#if showsBalance}
    {#await import('../tuning/BalanceDialog.svelte') then { default: BalanceDialog }}
      <BalanceDialog {entry} onclose={() => (showsBalance = false)} />
    {/await}
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .portrait {
    display: grid;
    flex: none;
    place-items: center;
    width: 64px;
    height: 64px;
    overflow: hidden;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--color) 25%, var(--bg));
    font-size: 24px;
    font-weight: 700;
    text-transform: uppercase;
  }

  img {
    width: 64px;
    height: 64px;
    object-fit: cover;
  }

  .about {
    min-width: 0;
  }

  h3,
  .muted {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h3 {
    font-size: 14px;
  }

  .muted {
    font-size: 12px;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    font-size: 12px;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    cursor: pointer;
  }

  .links :global(a) {
    line-height: 24px;
    text-decoration: none;
    white-space: nowrap;
  }

  button:hover,
  .links :global(a:hover) {
    text-decoration: underline;
  }
</style>

<!-- @component A replay, a save state or a take in a list. `children` are its buttons. -->
<script lang="ts" module>
  const BETWEEN = ' · ';
  const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import NameInput from '../room/NameInput.svelte';

  interface Props {
    name: string;
    facts: (string | false | null)[];
    saved: number;
    /** Of the field that renames it. */
    label?: string;
    onrename?: (name: string) => void;
    children: Snippet;
  }

  const { name, facts, saved, label = 'Name', onrename, children }: Props = $props();
</script>

<div class="row" role="group" aria-label={name}>
  <div class="text">
    <div class="name">
      {#if onrename}<NameInput {name} {label} {onrename} />{:else}<p>{name}</p>{/if}
    </div>
    <p class="muted">
      {#each facts.filter(Boolean) as fact, index (index)}<bdi>{fact}</bdi>{BETWEEN}{/each}{WHEN.format(
        saved,
      )}
    </p>
  </div>
  {@render children()}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 4px 6px 6px 4px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--bg);
  }

  .text {
    flex: 1;
    min-width: 0;
    margin-right: 4px;
  }

  .name {
    display: flex;
    font-weight: 600;
  }

  p {
    padding-left: 6px;
    overflow-wrap: anywhere;
  }

  .name p {
    padding-block: 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .muted {
    font-size: 12px;
  }
</style>

<!-- @component A field's label and control, and under them what is wrong with it. -->
<script lang="ts">
  import { isError, type Problem } from '$lib/game/problem';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    help?: string;
    isCompact?: boolean;
    /** Why what was typed is no value. */
    fault?: string;
    problems?: Problem[];
    children: Snippet<[{ id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined }]>;
  }

  const { label, help, isCompact, fault, problems = [], children }: Props = $props();

  const id = $props.id();
  const error = $derived(fault ?? problems.find(isError)?.message);
  const note = $derived(error ?? problems[0]?.message);
</script>

<div class={{ compact: isCompact }} title={help}>
  <label for={id}>{label}</label>
  {@render children({ id, 'aria-invalid': error !== undefined, 'aria-describedby': note && `${id}-note` })}
  {#if note}<p id="{id}-note" class={{ bad: error }}>{note}</p>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(0, 56%);
    align-items: center;
    gap: 2px 8px;
    min-width: 0;
  }

  label {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .compact {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0;
  }

  .compact label {
    color: var(--muted);
    font-size: 11px;
  }

  .compact :global(input.mono) {
    min-height: 26px;
    padding: 2px 6px;
    font-size: 12px;
  }

  p {
    grid-column: 1 / -1;
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  p:not(.bad) {
    color: var(--accent);
  }
</style>

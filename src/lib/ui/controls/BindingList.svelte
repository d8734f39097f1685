<script lang="ts">
  import { controls } from '$lib/browser/input';
  import type { Control } from '$lib/browser/input/actions';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Binder } from './binder.svelte';

  const { title, list, binder }: { title: string; list: readonly Control[]; binder: Binder } = $props();
</script>

<div role="group" aria-label={title}>
  <h3 class="eyebrow">{title}</h3>
  {#each list as control (control)}
    {const name = $derived(binder.nameOf(control))}
    {const sources = $derived(binder.sourcesOf(control))}
    {const keys = $derived(
      sources.map((source) => controls.sourceLabel(binder.device, source)).join(' or ') || 'Unbound',
    )}
    {const isWaiting = $derived(binder.queue[0] === control)}
    <div class="row">
      <span>{name}</span>
      <button
        class={[
          'button keys',
          { muted: sources.length === 0, down: sources.some((source) => binder.held.includes(source)) },
        ]}
        aria-label="{name}: {keys}"
        aria-pressed={isWaiting}
        title={keys}
        onclick={() => binder.listen(isWaiting ? [] : [control])}
      >
        {isWaiting ? 'Press…' : keys}
      </button>
      <button
        class="button quiet icon"
        aria-label="Add to {name}"
        title="Add another"
        onclick={() => binder.listen([control], true)}
      >
        <Plus />
      </button>
      <button
        class="button quiet icon"
        aria-label="Unbind {name}"
        title="Unbind"
        onclick={() => binder.clear(control)}
      >
        <X />
      </button>
    </div>
  {/each}
</div>

<style>
  h3 {
    margin-bottom: 4px;
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.35fr) repeat(2, calc(var(--control) - 4px));
    align-items: center;
    gap: 2px;
    margin-bottom: 2px;
  }

  .row .button {
    width: auto;
    min-height: calc(var(--control) - 4px);
    padding-block: 0;
  }

  .keys {
    display: block;
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
  }

  .keys.muted {
    border-style: dashed;
    color: var(--muted);
  }

  .keys.down {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 22%, var(--raised));
  }
</style>

<!-- @component Shows the toasts. An open dialog makes all else inert, so it has its own, and only the newest shows. -->
<script lang="ts" module>
  let mounted = $state.raw<string[]>([]);
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { toasts } from './toasts.svelte';

  const id = $props.id();
  const isNewest = $derived(mounted.at(-1) === id);

  onMount(() => {
    mounted = [...mounted, id];
    // A teardown reads state as it was before the update, which may have mounted another.
    return () => queueMicrotask(() => (mounted = mounted.filter((other) => other !== id)));
  });
</script>

<section aria-label="Messages" aria-live="polite" hidden={!isNewest}>
  {#each isNewest ? toasts.shown : [] as toast (toast)}
    {const { message, isError, action } = $derived(toast)}
    <div class={{ error: isError }} role={isError ? 'alert' : undefined}>
      <p>{message}</p>
      {#if action}
        <button
          class="button"
          onclick={() => {
            action.run();
            toasts.dismiss(toast);
          }}
        >
          {action.label}
        </button>
      {/if}
      <button class="button quiet icon" aria-label="Dismiss" onclick={() => toasts.dismiss(toast)}>
        <X />
      </button>
    </div>
  {/each}
</section>

<style>
  section {
    position: fixed;
    z-index: 10;
    inset: auto 10px 16px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }

  div {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: min(560px, 100%);
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--hover);
    box-shadow: 0 10px 30px #0009;
    pointer-events: auto;
    animation: rise 0.15s ease-out;
  }

  .error {
    border-color: var(--bad);
  }

  p {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
</style>

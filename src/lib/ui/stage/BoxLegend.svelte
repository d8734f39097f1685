<script lang="ts">
  import { OVERLAYS, type OverlayKind } from '$lib/browser/stage';

  const { overlays, hasDepth }: { overlays: readonly OverlayKind[]; hasDepth: boolean } = $props();

  /** A flat stage has no use for these. */
  const WITH_DEPTH: OverlayKind[] = ['other', 'points', 'depth'];

  const shown = $derived(
    OVERLAYS.filter(({ kind }) => overlays.includes(kind) && (hasDepth || !WITH_DEPTH.includes(kind))),
  );
</script>

{#if shown.length > 0}
  <ul aria-label="Box colours">
    {#each shown as { kind, label, color } (kind)}
      <li><i class={kind} style:color></i>{label}</li>
      {#if kind === 'hurt'}
        <li><i class="invulnerable" style:color></i>Invulnerable</li>
      {/if}
    {/each}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    bottom: 6px;
    left: 16px;
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    /* The room's own controls float over the right of the floor. */
    max-width: calc(100% - 460px);
    margin: 0;
    padding: 0;
    color: var(--soft);
    font-size: 11px;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  i {
    width: 10px;
    height: 10px;
    border: 1px solid;
    background: color-mix(in srgb, currentColor 25%, transparent);
  }

  .push,
  .depth,
  .invulnerable {
    background: none;
  }

  .depth {
    height: 6px;
  }

  .invulnerable {
    border-style: dashed;
  }

  .points {
    border-radius: 50%;
    background: currentColor;
    scale: 0.6;
  }

  .pivot {
    border: 0;
    background:
      linear-gradient(currentColor 0 0) center / 100% 2px no-repeat,
      linear-gradient(currentColor 0 0) center / 2px 100% no-repeat;
  }

  @container stage (width < 720px) {
    ul {
      bottom: 2px;
      left: 6px;
      gap: 0 8px;
      max-width: none;
      font-size: 10px;
    }
  }
</style>

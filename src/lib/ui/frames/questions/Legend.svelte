<script lang="ts">
  import { SHADES, type Shading } from './table';

  const { label, shading, shapes = false }: { label: string; shading: Shading; shapes?: boolean } = $props();
</script>

<div class="legend muted">
  <span>{label}</span>
  <span class="ramp mono">
    {#each shading.bands as { label, shade } (shade)}
      <span style:background={SHADES[shade].fill} style:color={SHADES[shade].ink}>{label}</span>
    {/each}
  </span>
  {#if shapes}
    <span><i></i> link</span>
    <span><i class="cancel"></i> cancel</span>
  {/if}
</div>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    font-size: 11px;
  }

  .ramp {
    display: flex;
    overflow: hidden;
    border-radius: 3px;
  }

  .ramp span {
    min-width: 36px;
    padding: 1px 4px;
    text-align: center;
  }

  i {
    display: inline-block;
    width: 13px;
    height: 13px;
    border-radius: 2px;
    background: var(--muted);
    vertical-align: -2px;
  }

  .cancel {
    border-radius: 50%;
  }
</style>

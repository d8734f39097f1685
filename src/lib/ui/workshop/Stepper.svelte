<!-- @component A bar that steps through ticks or frames, with further controls at its right. -->
<script lang="ts">
  import StepBack from '@lucide/svelte/icons/chevron-left';
  import StepForward from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    unit: string;
    position: string;
    onstep: (by: number) => void;
    children: Snippet;
  }

  const { unit, position, onstep, children }: Props = $props();
</script>

<div>
  <button class="button" aria-label="Previous {unit}" onclick={() => onstep(-1)}>
    <StepBack /><kbd>,</kbd>
  </button>
  <button class="button" aria-label="Next {unit}" onclick={() => onstep(1)}>
    <StepForward /><kbd>.</kbd>
  </button>
  <span class="mono">{position}</span>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
  }

  .button {
    gap: 2px;
    margin-right: -4px;
    padding-inline: 7px;
  }

  span {
    margin: 0 auto 0 4px;
    overflow-wrap: anywhere;
  }
</style>

<!-- @component The key that a button also answers to. The button's name stays the same whatever it is bound to. -->
<script lang="ts">
  import { controls, type LabAction } from '$lib/browser/input';

  const { action }: { action: LabAction } = $props();
</script>

<kbd class="for-keyboard" aria-hidden="true">{controls.label(action)}</kbd>

<style>
  @media (max-width: 760px) {
    kbd {
      display: none;
    }
  }
</style>

<script lang="ts">
  import Opposite from '../Opposite.svelte';
  import type { Sheet } from '../sheet';
  import Setups from './Setups.svelte';

  const { sheet }: { sheet: Sheet } = $props();
</script>

<!-- Choosing a reversal takes the opponent's own figures. -->
<Opposite {sheet}><Setups {sheet} /></Opposite>

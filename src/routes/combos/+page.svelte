<script lang="ts">
  import Combos from '$lib/ui/combos/Combos.svelte';
</script>

<Combos />

<script lang="ts">
  import Workshop from '$lib/ui/workshop/Workshop.svelte';
</script>

<svelte:head><title>Workshop · Framelab</title></svelte:head>

<Workshop />

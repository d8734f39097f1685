<script lang="ts">
  import Library from '$lib/ui/library/Library.svelte';
</script>

<svelte:head>
  <title>Library · Framelab</title>
</svelte:head>

<Library />

<!-- @component Shows its children at the header's right for as long as the page is open. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { onNavigate } from '$app/navigation';
  import { header } from './header.svelte';

  const { children }: { children: Snippet } = $props();

  // The header would otherwise draw them once more, from the state of a page that has gone.
  onNavigate(({ from, to }) => {
    if (from?.route.id !== to?.route.id) header.controls = undefined;
  });

  onMount(() => {
    header.controls = children;
    return () => {
      if (header.controls === children) header.controls = undefined;
    };
  });
</script>

<!-- @component Shows its children at the header's right for as long as the page is open. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { header } from './header.svelte';

  const { children }: { children: Snippet } = $props();

  onMount(() => {
    header.controls = children;
    return () => {
      if (header.controls === children) header.controls = undefined;
    };
  });
</script>

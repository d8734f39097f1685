<script lang="ts">
  import FrameData from '$lib/ui/frames/FrameData.svelte';
</script>

<FrameData />

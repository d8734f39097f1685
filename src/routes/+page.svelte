<script lang="ts">
  import { openRoom } from '$lib/ui/room/open';
  import RoomView from '$lib/ui/room/RoomView.svelte';

  let opening = $state.raw(openRoom());
</script>

<svelte:head><title>Room · Framelab</title></svelte:head>

<h1 class="visually-hidden">Training room</h1>

{#await opening}
  <p class="muted waiting" role="status">Opening the room…</p>
{:then opened}
  <RoomView {...opened} />
{:catch error}
  <div class="waiting">
    <p role="alert">{error.message}</p>
    <button class="button" onclick={() => (opening = openRoom())}>Try again</button>
  </div>
{/await}

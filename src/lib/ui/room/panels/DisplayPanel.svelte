<script lang="ts">
  import { OVERLAYS } from '$lib/browser/stage';
  import Group from '../Group.svelte';
  import type { Room } from '../room.svelte';
  import Toggle from '../Toggle.svelte';

  const { room }: { room: Room } = $props();

  const { switches } = $derived(room);
</script>

<Toggle {switches} name="inputs" label="Input history" />
<Toggle {switches} name="inspector" label="Inspector" />
<Toggle {switches} name="legend" label="Frame meter legend" />
<Toggle {switches} name="sparks" label="Hit sparks" />
<Toggle {switches} name="muted" label="Mute" />

<Group title="Overlay">
  <Toggle {switches} name="boxes" label="Show boxes" />
  <fieldset disabled={!switches.isOn('boxes')} aria-label="Kinds of box">
    {#each OVERLAYS as { kind, label, color } (kind)}
      <i style:color></i>
      <Toggle {switches} name="overlay-{kind}" {label} />
    {/each}
  </fieldset>
</Group>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 12px 1fr;
    align-items: center;
    gap: 2px 9px;
    margin: 0;
    padding: 0;
    border: 0;
  }

  i {
    height: 12px;
    border: 2px solid;
  }
</style>

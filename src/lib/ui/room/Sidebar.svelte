<script lang="ts">
  import Tabs from '../common/Tabs.svelte';
  import DummyPanel from './dummy/DummyPanel.svelte';
  import Inspector from './Inspector.svelte';
  import KeyHints from './KeyHints.svelte';
  import LastMove from './LastMove.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const TABS = ['Dummy', 'Room', 'Display', 'Moves', 'Combos'] as const;

  let selected = $state<(typeof TABS)[number]>('Dummy');

  const trial = $derived(room.trial);
  $effect(() => void (trial && (selected = 'Combos')));
</script>

<div class="sidebar">
  <LastMove {room} />
  {#if room.switches.isOn('inspector')}
    <Inspector fighters={room.playback.scene.fighters} names={room.names} />
  {/if}
  <Tabs label="Settings" tabs={TABS} bind:selected>
    {#snippet children(tab)}
      {#if tab === 'Dummy'}
        <DummyPanel {room} />
      {:else if tab === 'Combos'}
        {#await import('./combos') then { CombosPanel }}<CombosPanel {room} />{/await}
      {:else}
        {#await import('./panels') then panels}
          {const Panel = $derived(panels[`${tab}Panel`])}
          <Panel {room} />
        {/await}
      {/if}
    {/snippet}
  </Tabs>
  {#if !room.switches.isOn('inspector')}<KeyHints character={room.characters[room.playback.player]} />{/if}
</div>

<style>
  .sidebar {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px 14px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }

  .sidebar :global([role='tabpanel']) {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    min-height: 200px;
    /* The scroll bar goes in the margin, and focus rings are not cut off. */
    margin: 0 -14px;
    padding: 3px 14px 10px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    scrollbar-width: thin;
  }

  /* A row in a list of slots, presets or weapons. */
  .sidebar :global(.item) {
    display: flex;
    align-items: center;
    padding: 1px 1px 1px 9px;
    border-radius: var(--radius);
    background: var(--panel);
  }

  @media (max-width: 760px), (max-height: 500px) {
    .sidebar {
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    .sidebar :global([role='tabpanel']) {
      flex: none;
    }
  }
</style>

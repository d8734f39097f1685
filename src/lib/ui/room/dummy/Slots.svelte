<script lang="ts">
  import { storageStatus } from '$lib/browser/storage';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import FileButton from '../../common/FileButton.svelte';
  import Menu from '../../common/Menu.svelte';
  import { reportingErrors } from '../../common/toasts.svelte';
  import Group from '../Group.svelte';
  import Key from '../Key.svelte';
  import type { Room } from '../room.svelte';

  const { room }: { room: Room } = $props();

  const { rival } = $derived(room);
  const hasSlots = $derived(rival.slots.length > 0);

  const panels = () => import('../panels');
  const importSlots = (file: File) => reportingErrors(async () => (await panels()).importSlots(room, file));

  const own = $derived(rival.slots.filter((slot) => !rival.isLent(slot)));
  const commands = $derived([
    { label: 'Loop all', run: () => rival.setLoop({ slots: rival.slots.map(({ id }) => id) }) },
    { label: 'Loop none', run: () => rival.setLoop({ slots: [] }) },
    { label: 'Export all', run: async () => (await panels()).exportSlots(rival.slots) },
    { label: 'Delete all', run: () => room.saved.slots.remove(...own), disabled: own.length === 0 },
  ]);
</script>

<Group title="Recording slots" note={$storageStatus === 'saving' ? 'saved in this browser' : 'not saved'}>
  {#if hasSlots}
    {#await import('./SlotList.svelte') then { default: SlotList }}<SlotList {room} />{/await}
  {/if}
  <button class={['button record', { recording: rival.isRecording }]} onclick={() => rival.toggleRecording()}>
    {rival.isRecording ? 'Stop and keep the slot' : 'Record a new slot'}
    <Key action="record" />
  </button>
  <div class="files">
    <FileButton class="button quiet" accept=".json" onfile={importSlots}>Import slots</FileButton>
    <Menu class="button quiet" disabled={!hasSlots} items={commands}>All slots <ChevronDown /></Menu>
  </div>
</Group>

<style>
  .record {
    justify-content: start;
    gap: 9px;
    min-height: calc(var(--control) + 2px);
    border-style: dashed;
    background: none;
  }

  .record::before {
    content: '';
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--bad);
  }

  .recording {
    border: 1px solid var(--active);
  }

  .recording::before {
    border-radius: 1px;
  }

  .files {
    display: flex;
    justify-content: space-between;
    font-size: 12px;
  }
</style>

<script lang="ts">
  import { storageStatus } from '$lib/browser/storage';
  import { LONGEST_DELAY } from '$lib/lab/dummy/settings';
  import type { Slot } from '$lib/lab/slot';
  import { ticksIn } from '$lib/lab/take';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Field from '../../common/Field.svelte';
  import FileButton from '../../common/FileButton.svelte';
  import Menu from '../../common/Menu.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import Select from '../../common/Select.svelte';
  import { reportingErrors } from '../../common/toasts.svelte';
  import Group from '../Group.svelte';
  import Key from '../Key.svelte';
  import NameInput from '../NameInput.svelte';
  import { editSlot } from '../roll/slot-edit';
  import type { Room } from '../room.svelte';

  const { room }: { room: Room } = $props();

  const ORDERS = [
    { value: 'in-order', label: 'In order' },
    { value: 'random', label: 'At random, by weight' },
  ] as const;

  const { rival } = $derived(room);
  const shelf = $derived(room.saved.slots);
  let editing = $state.raw<Slot | null>(null);

  const panels = () => import('../panels');
  const exportSlots = async (slots: Slot[]) => (await panels()).exportSlots(slots);
  const importSlots = (file: File) => reportingErrors(async () => (await panels()).importSlots(room, file));

  function commandsFor(slot: Slot) {
    const exporting = { label: 'Export', run: () => exportSlots([slot]) };
    if (rival.isLent(slot)) return [{ label: 'Keep a copy', run: () => shelf.add(slot) }, exporting];
    return [
      { label: 'Edit in the roll', run: () => editSlot(room, slot) },
      { label: 'Trim or weigh…', run: () => (editing = slot) },
      { label: 'Duplicate', run: () => shelf.add({ ...slot, name: `${slot.name} copy` }) },
      exporting,
      { label: 'Delete', run: () => shelf.remove(slot) },
    ];
  }

  function play(slot: Slot) {
    rival.play(slot);
    room.playback.paused = false;
  }
</script>

<Group title="Recording slots" note={$storageStatus === 'saving' ? 'saved in this browser' : 'not saved'}>
  {#each rival.slots as slot, index (slot.id)}
    <div class="item" role="group" aria-label={slot.name}>
      <span class="mono muted">{index + 1}</span>
      <NameInput
        name={slot.name}
        label="Slot name"
        readonly={rival.isLent(slot)}
        onrename={(name) => shelf.update({ ...slot, name })}
      />
      <span class="mono muted" title="Length in ticks, and weight">{ticksIn(slot.runs)}t ×{slot.weight}</span>
      <button class="button quiet icon" aria-label="Play once" title="Play once" onclick={() => play(slot)}>
        <Play fill="currentColor" />
      </button>
      <button
        class="button quiet icon"
        aria-label="Loop"
        title="Loop"
        aria-pressed={rival.isLooped(slot)}
        onclick={() => rival.toggleLooped(slot)}
      >
        <Repeat />
      </button>
      <Menu class="button quiet icon" aria-label="More" items={commandsFor(slot)}><Ellipsis /></Menu>
    </div>
  {/each}

  {#if rival.slots.some((slot) => rival.isLooped(slot))}
    <Field label="Loop plays">
      <Select
        value={rival.settings.loop.order}
        options={ORDERS}
        onchange={(order) => rival.setLoop({ order })}
      />
    </Field>
    <Field label="Random delay" help="The most ticks that the dummy waits before each slot.">
      <NumberInput
        value={rival.settings.loop.delay}
        min={0}
        max={LONGEST_DELAY}
        onchange={(delay) => rival.setLoop({ delay })}
      />
    </Field>
  {/if}

  <button class={['button record', { recording: rival.isRecording }]} onclick={() => rival.toggleRecording()}>
    {rival.isRecording ? 'Stop and keep the slot' : 'Record a new slot'}
    <Key action="record" />
  </button>
  <div class="files">
    <FileButton class="button quiet" accept=".json" onfile={importSlots}>Import slots</FileButton>
    <button class="button quiet" disabled={rival.slots.length === 0} onclick={() => exportSlots(rival.slots)}>
      Export all
    </button>
  </div>
</Group>

{#if editing}
  {#await panels() then { SlotDialog }}
    <SlotDialog slot={editing} {shelf} onclose={() => (editing = null)} />
  {/await}
{/if}

<style>
  .item span {
    margin-right: 3px;
    font-size: 11px;
    white-space: nowrap;
  }

  .item :global(.icon) {
    width: 26px;
  }

  .record {
    justify-content: start;
    gap: 9px;
    min-height: 32px;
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

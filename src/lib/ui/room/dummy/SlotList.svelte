<!-- @component The slots of this game, and how the loop plays them. -->
<script lang="ts">
  import { LONGEST_DELAY } from '$lib/lab/dummy/settings';
  import type { Slot } from '$lib/lab/slot';
  import { ticksIn } from '$lib/lab/take';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Field from '../../common/Field.svelte';
  import Menu from '../../common/Menu.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import Select from '../../common/Select.svelte';
  import NameInput from '../NameInput.svelte';
  import Paged from '../Paged.svelte';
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

  function commandsFor(slot: Slot) {
    const exporting = { label: 'Export', run: async () => (await import('../panels')).exportSlots([slot]) };
    if (rival.isLent(slot)) return [{ label: 'Keep a copy', run: () => shelf.add(slot) }, exporting];
    return [
      { label: 'Edit in the roll', run: () => edit(slot) },
      { label: 'Trim or weigh…', run: () => (editing = slot) },
      { label: 'Duplicate', run: () => shelf.add({ ...slot, name: `${slot.name} copy` }) },
      exporting,
      { label: 'Delete', run: () => shelf.remove(slot) },
    ];
  }

  function play(slot: Slot) {
    rival.play(slot);
    room.playback.paused = false;
    room.showings++;
  }

  function edit(slot: Slot) {
    editSlot(room, slot);
    room.showings++;
  }
</script>

<Paged items={rival.slots} what="slots" size={10} textOf={({ name }) => name}>
  {#snippet children(slots)}
    <!-- Rows are kept from page to page, since their icons are slow to make. -->
    {#each slots as slot, place (place)}
      <div class="item" role="group" aria-label={slot.name}>
        <span class="mono muted">{rival.slots.indexOf(slot) + 1}</span>
        {#key slot.id}
          <NameInput
            name={slot.name}
            label="Slot name"
            readonly={rival.isLent(slot)}
            onrename={(name) => shelf.update({ ...slot, name })}
          />
        {/key}
        <span class="mono muted" title="Length in ticks, and weight">
          {ticksIn(slot.runs)}t ×{slot.weight}
        </span>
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
  {/snippet}
</Paged>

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

{#if editing}
  {#await import('../panels') then { SlotDialog }}
    <SlotDialog slot={editing} {shelf} onclose={() => (editing = null)} />
  {/await}
{/if}

<style>
  span {
    margin-right: 3px;
    font-size: 11px;
    white-space: nowrap;
  }

  .item :global(.button.icon) {
    width: calc(var(--control) - 4px);
  }
</style>

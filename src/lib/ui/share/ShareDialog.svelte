<script lang="ts">
  import { LONGEST_TITLE } from '$lib/replay/caption';
  import { titleOf } from '$lib/replay/replay';
  import Dialog from '../common/Dialog.svelte';
  import Field from '../common/Field.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import Select from '../common/Select.svelte';
  import Tabs from '../common/Tabs.svelte';
  import LinkPanel from './LinkPanel.svelte';
  import type { Sharing } from './sharing.svelte';

  const { sharing, onclose }: { sharing: Sharing; onclose: () => void } = $props();

  const TABS = ['Link or file', 'Export'] as const;
  const EXTENTS = [
    { value: 'all', label: 'All of the take' },
    { value: 'range', label: 'A range' },
  ];

  const { room, range, status } = $derived(sharing);
  const { length } = $derived(room.playback);
  let selected = $state<(typeof TABS)[number]>(TABS[0]);

  $effect(() => sharing.findBestCombo());
</script>

<Dialog title="Share this take" width={520} {onclose}>
  <label class="title">
    Title
    <input
      dir="auto"
      placeholder={titleOf({ take: room.playback.timeline.take })}
      maxlength={LONGEST_TITLE}
      value={room.playback.caption.title}
      onchange={({ currentTarget }) => room.notes.entitle(currentTarget.value)}
    />
  </label>
  <div class="extent">
    <Select
      aria-label="What to share"
      value={range ? 'range' : 'all'}
      options={EXTENTS}
      disabled={length === 0}
      onchange={(extent) => sharing.chooseRange(extent === 'range')}
    />
    {#if range}
      <label>
        In <NumberInput
          value={range.from}
          min={1}
          max={length}
          onchange={(tick) => sharing.mark('from', tick)}
        />
      </label>
      <label>
        Out <NumberInput
          value={range.to}
          min={1}
          max={length}
          onchange={(tick) => sharing.mark('to', tick)}
        />
      </label>
      <Field label="Loop"><input type="checkbox" bind:checked={sharing.loops} /></Field>
    {:else}
      <span class="muted">
        {length.toLocaleString('en')} ticks, opening on tick {room.playback.tick.toLocaleString('en')}
      </span>
    {/if}
  </div>

  <div class="ways">
    <Tabs label="How to share" tabs={TABS} bind:selected>
      {#snippet children(tab)}
        {#if tab === 'Link or file'}
          <LinkPanel {sharing} />
        {:else}
          {#await import('./export/ExportPanel.svelte') then { default: ExportPanel }}
            <ExportPanel {sharing} />
          {:catch}
            <p class="bad">The exporter could not be loaded. Check your connection and reload the page.</p>
          {/await}
        {/if}
      {/snippet}
    </Tabs>
  </div>
  <p role="status" class={status.isBad ? 'bad' : 'good'}>{status.text}</p>
</Dialog>

<style>
  .extent,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
  }

  label {
    gap: 6px;
  }

  label :global(input) {
    width: 84px;
  }

  .title input {
    flex: 1;
  }

  .ways {
    --panel: var(--bg);
  }

  .ways :global([role='tabpanel']) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
    min-height: 226px;
    padding-top: 12px;
  }

  p {
    min-height: 1lh;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { reportingErrors } from '../../common/toasts.svelte';
  import Group from '../Group.svelte';
  import NameInput from '../NameInput.svelte';
  import Paged from '../Paged.svelte';
  import type { Room } from '../room.svelte';
  import { LONGEST_NAME } from '../shelf.svelte';
  import { loadPreset, savePreset } from './presets';

  const { room }: { room: Room } = $props();

  const shelf = $derived(room.saved.presets);
  let typed = $state('');

  function save(event: SubmitEvent) {
    event.preventDefault();
    savePreset(room, typed.trim() || shelf.freeName('Preset'));
    typed = '';
  }
</script>

<Group title="Presets" note="fighters, room and dummy">
  <Paged items={shelf.items} what="presets" size={10} textOf={({ name }) => name}>
    {#snippet children(presets)}
      {#each presets as preset (preset.id)}
        <div class="item" role="group" aria-label={preset.name}>
          <NameInput
            name={preset.name}
            label="Preset name"
            onrename={(name) => shelf.update({ ...preset, name })}
          />
          <button class="button quiet" onclick={() => reportingErrors(() => loadPreset(room, preset))}>
            Load
          </button>
          <button class="button quiet icon" aria-label="Delete" onclick={() => shelf.remove(preset)}>
            <X />
          </button>
        </div>
      {/each}
    {/snippet}
  </Paged>
  <form onsubmit={save}>
    <input
      aria-label="Name for a new preset"
      placeholder="Name this set-up"
      maxlength={LONGEST_NAME}
      bind:value={typed}
    />
    <button class="button">Save preset</button>
  </form>
</Group>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
</style>

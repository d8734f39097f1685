<script lang="ts">
  import { LIMITS } from '$lib/game/limits';
  import { PLAYERS, type Player } from '$lib/game/player';
  import { dragged } from '$lib/lab/places';
  import { ARCHIVES } from '$lib/replay/archive';
  import X from '@lucide/svelte/icons/x';
  import Field from '../../common/Field.svelte';
  import FileButton from '../../common/FileButton.svelte';
  import NumberInput from '../../common/NumberInput.svelte';
  import Select from '../../common/Select.svelte';
  import { reportingErrors } from '../../common/toasts.svelte';
  import { receiveFile } from '../../share/opening';
  import { isAboutDummy, withStart } from '../arrangement';
  import Group from '../Group.svelte';
  import type { Room } from '../room.svelte';
  import SettingFields from '../SettingFields.svelte';
  import { exportScenario } from './files';
  import Presets from './Presets.svelte';

  const { room }: { room: Room } = $props();

  const NO_PROP = -1;

  const { setup, characters } = $derived(room);
  const { roomFields, stage } = $derived(characters[0].ruleset);
  const weapons = $derived(
    new Map(characters.flatMap(({ props }) => props.map(({ id, name }) => [id, name]))),
  );
  const weaponOptions = $derived([
    { value: NO_PROP, label: 'Choose…' },
    ...Array.from(weapons, ([value, label]) => ({ value, label })),
  ]);

  const move = (player: Player, to: { x?: number; z?: number }) =>
    room.arrange(dragged(setup, player, { ...setup.starts[player], ...to }));
</script>

<SettingFields
  fields={roomFields.filter((field) => !isAboutDummy(field))}
  settings={setup.settings}
  onchange={(settings) => room.arrange({ ...setup, settings })}
/>

{#each PLAYERS as player (player)}
  {const start = $derived(setup.starts[player])}
  <Group title="Player {player + 1} starts" note={characters[player].data.name}>
    <SettingFields
      fields={characters[player].startFields}
      settings={start.settings}
      onchange={(settings) => room.arrange(withStart(setup, player, { settings }))}
    />
    <Field label="Position" help="Or pause and drag the fighter.">
      <NumberInput value={start.x} min={stage.minX} max={stage.maxX} onchange={(x) => move(player, { x })} />
    </Field>
    {#if stage.minZ < stage.maxZ}
      <Field label="Depth">
        <NumberInput
          value={start.z}
          min={stage.minZ}
          max={stage.maxZ}
          onchange={(z) => move(player, { z })}
        />
      </Field>
    {/if}
  </Group>
{/each}

{#if weapons.size > 0}
  <Group title="Weapons">
    <Field label="Place one">
      <Select
        value={room.placing ?? NO_PROP}
        options={weaponOptions}
        disabled={setup.objects.length >= LIMITS.liveObjects}
        onchange={(id) => (room.placing = id === NO_PROP ? null : id)}
      />
    </Field>
    {#each setup.objects as { id, x, z }, index (index)}
      <div class="item">
        <span class="name">{weapons.get(id)}</span>
        <span class="mono muted">{x}, {z}</span>
        <button
          class="button quiet icon"
          aria-label="Remove {weapons.get(id)}"
          onclick={() => room.arrange({ ...setup, objects: setup.objects.toSpliced(index, 1) })}
        >
          <X />
        </button>
      </div>
    {/each}
  </Group>
{/if}

<Presets {room} />

<Group title="Replay file" note="or drop one anywhere">
  <FileButton
    accept={ARCHIVES.replay.extension}
    onfile={(file) => reportingErrors(() => receiveFile(room, file))}
  >
    Open a replay file
  </FileButton>
</Group>

<Group title="Scenario file" note="the take as JSON">
  <div class="files">
    <FileButton accept=".json,.jsonc,.txt" onfile={(file) => reportingErrors(() => receiveFile(room, file))}>
      Import scenario
    </FileButton>
    <button class="button" onclick={() => exportScenario(room)}>Export scenario</button>
  </div>
</Group>

<style>
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .files {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
</style>

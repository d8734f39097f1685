<script lang="ts">
  import { ordersFor } from '$lib/lab/dummy/orders';
  import { ESCAPES, GUARDS, TRIGGERS } from '$lib/lab/dummy/settings';
  import Field from '../../common/Field.svelte';
  import Select from '../../common/Select.svelte';
  import { isAboutDummy } from '../arrangement';
  import Group from '../Group.svelte';
  import KeyHints from '../KeyHints.svelte';
  import type { Room } from '../room.svelte';
  import SettingFields from '../SettingFields.svelte';
  import Toggle from '../Toggle.svelte';
  import Reversals from './Reversals.svelte';
  import Slots from './Slots.svelte';

  const { room }: { room: Room } = $props();

  const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
    (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));

  const { rival } = $derived(room);
  const { settings, character } = $derived(rival);
  const { stances, escapeLabel, roomFields } = $derived(character.ruleset);
  const { problems } = $derived(ordersFor(character, settings, rival.slots));
</script>

<Field label="Stance">
  <Select
    value={settings.stance}
    options={stances.map(({ id, label }) => ({ value: id, label }))}
    onchange={(stance) => rival.update({ stance })}
  />
</Field>
<Field label="Guard">
  <Select value={settings.guard} options={optionsOf(GUARDS)} onchange={(guard) => rival.update({ guard })} />
</Field>
<Field label={escapeLabel}>
  <Select
    value={settings.escape}
    options={optionsOf(ESCAPES)}
    onchange={(escape) => rival.update({ escape })}
  />
</Field>
<SettingFields
  fields={roomFields.filter(isAboutDummy)}
  settings={room.setup.settings}
  onchange={(changed) => room.arrange({ ...room.setup, settings: changed })}
/>
<Toggle switches={room.switches} name="secondPerson" label="A second person plays" />
{#if room.switches.isOn('secondPerson')}<KeyHints {character} player={1} />{/if}

<Group title="Reversals">
  {#each optionsOf(TRIGGERS) as { value: trigger } (trigger)}
    <Reversals {rival} {trigger} {problems} />
  {/each}
</Group>

<Slots {room} />

<!-- @component Controls for whatever settings a ruleset or a character declares. -->
<script lang="ts">
  import type { SettingField, Settings } from '$lib/game/settings';
  import Field from '../common/Field.svelte';
  import NumberInput from '../common/NumberInput.svelte';
  import Select from '../common/Select.svelte';

  interface Props {
    fields: readonly SettingField[];
    settings: Settings;
    onchange: (settings: Settings) => void;
  }

  const { fields, settings, onchange }: Props = $props();

  /** A value that is back at its default is dropped, so that it follows the character, as full health does. */
  function set({ key, absent }: SettingField, value: Settings[string]) {
    const changed = { ...settings, [key]: value };
    if (value === absent) delete changed[key];
    onchange(changed);
  }
</script>

{#each fields as field (field.key)}
  {const value = $derived(settings[field.key] ?? field.absent)}
  <Field label={field.label} help={field.help}>
    {#if field.kind === 'toggle'}
      <input type="checkbox" bind:checked={() => Boolean(value), (isOn) => set(field, isOn)} />
    {:else if field.kind === 'number'}
      <NumberInput
        value={Number(value)}
        min={field.min}
        max={field.max}
        onchange={(number) => set(field, number)}
      />
    {:else}
      <Select value={String(value)} options={field.options} onchange={(choice) => set(field, choice)} />
    {/if}
  </Field>
{/each}

<!-- @component A native select. Options that share a `group` are listed under it. -->
<script lang="ts" generics="Value extends string | number">
  import type { HTMLSelectAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLSelectAttributes, 'value' | 'onchange'> {
    value: Value;
    options: readonly { value: Value; label: string; group?: string }[];
    onchange: (value: Value) => void;
  }

  const { value, options, onchange, ...attributes }: Props = $props();

  const groups = $derived([...new Set(options.map(({ group }) => group))]);
</script>

{#snippet optionsIn(group: string | undefined)}
  {#each options.filter((option) => option.group === group) as option (option.value)}
    <option value={option.value}>{option.label}</option>
  {/each}
{/snippet}

<select bind:value={() => value, onchange} {...attributes}>
  {#each groups as group (group)}
    {#if group === undefined}
      {@render optionsIn(group)}
    {:else}
      <optgroup label={group}>{@render optionsIn(group)}</optgroup>
    {/if}
  {/each}
</select>

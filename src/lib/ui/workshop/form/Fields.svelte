<!-- @component A field for each property of an object's schema. Plain ones come before those with parts. -->
<script lang="ts">
  import { valueAt, type JsonPath } from '$lib/workshop/edit/json';
  import { controlFor, type Schema } from '$lib/workshop/edit/schema';
  import type { Form } from './form';
  import Section from './Section.svelte';
  import Value from './Value.svelte';

  interface Props {
    form: Form;
    schema: Schema;
    value: unknown;
    path?: JsonPath;
  }

  const { form, schema, value, path = [] }: Props = $props();

  const hasParts = (field: Schema) => ['group', 'groups', 'table'].includes(controlFor(field));

  const fields = $derived(
    Object.entries(schema.properties ?? {}).sort(([, a], [, b]) => Number(hasParts(a)) - Number(hasParts(b))),
  );

  const labelOf = (key: string) => key[0].toUpperCase() + key.slice(1).replaceAll('_', ' ');
</script>

<div>
  {#each fields as [key, field] (key)}
    {const props = $derived({
      form,
      schema: field,
      label: labelOf(key),
      path: [...path, key],
      value: valueAt(value, [key]),
    })}
    {#if hasParts(field)}
      <Section {...props} />
    {:else}
      <Value {...props} isRequired={schema.required?.includes(key)} />
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>

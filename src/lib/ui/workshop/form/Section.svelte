<!-- @component A field with parts: an object, a list of objects, or a table with keys of the author's choosing. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { JsonPath } from '$lib/workshop/edit/json';
  import { controlFor, type Schema } from '$lib/workshop/edit/schema';
  import Fields from './Fields.svelte';
  import type { Form } from './form';
  import Table from './Table.svelte';

  interface Props {
    form: Form;
    schema: Schema;
    label: string;
    path: JsonPath;
    value: unknown;
  }

  const { form, schema, label, path, value }: Props = $props();

  const control = $derived(controlFor(schema));
  const items = $derived(Array.isArray(value) ? value : []);
  const isRemovable = $derived(control === 'group' && value !== undefined);

  function add() {
    if (control === 'groups') form.add([...path, items.length], schema.items!);
    else form.add(path, schema);
  }
</script>

{#snippet heading(text: string, isRemoving: boolean, onclick: (() => void) | null)}
  <div class="heading" title={schema.description}>
    <span class="eyebrow">{text}</span>
    {#if onclick}
      <button
        class="button quiet icon"
        aria-label="{isRemoving ? 'Remove' : 'Add'} {text.toLowerCase()}"
        {onclick}
      >
        {#if isRemoving}<Trash />{:else}<Plus />{/if}
      </button>
    {/if}
  </div>
{/snippet}

<div class="section" role="group" aria-label={label}>
  {@render heading(
    label,
    isRemovable,
    isRemovable ? () => form.set(path, undefined) : control === 'table' ? null : add,
  )}
  {#if control === 'table'}
    <Table {form} {schema} {label} {path} {value} />
  {:else if isRemovable}
    <Fields {form} {schema} {path} {value} />
  {/if}
  {#each items as item, index (index)}
    <div class="item" role="group" aria-label="{label} {index + 1}">
      {@render heading(`${label} ${index + 1}`, true, () => form.set([...path, index], undefined))}
      <Fields {form} schema={schema.items!} path={[...path, index]} value={item} />
    </div>
  {/each}
</div>

<style>
  .section {
    border-top: 1px solid var(--line);
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 30px;
    margin-top: 3px;
  }

  .item {
    margin-top: 6px;
    padding: 1px 8px 8px;
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>

<!-- @component A field with parts: an object, a list of objects, or a table with keys of the author's choosing. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { valueAt, type JsonPath } from '$lib/workshop/edit/json';
  import { controlFor, type Schema } from '$lib/workshop/edit/schema';
  import Select from '../../common/Select.svelte';
  import { keepingFocus } from '../focus';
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

  const MOST_SHOWN = 12;

  const control = $derived(controlFor(schema));
  const items = $derived(Array.isArray(value) ? value : []);
  const isRemovable = $derived(control === 'group' && value !== undefined);

  /** A long list shows one item at a time. */
  let wanted = $state(0);
  const chosen = $derived(Math.min(wanted, items.length - 1));
  const shown = $derived(items.length > MOST_SHOWN ? [chosen] : [...items.keys()]);

  const summaryOf = (item: object) =>
    schema
      .items!.required!.map((key) => [valueAt(item, [key])].flat().join(key === 'motion' ? '' : '-'))
      .join(' ');

  function add() {
    wanted = items.length;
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
        onclick={keepingFocus(onclick)}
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
  {#if items.length > MOST_SHOWN}
    <Select
      aria-label="{label}: which to show"
      value={chosen}
      options={items.map((item, value) => ({ value, label: `${value + 1}. ${summaryOf(item)}` }))}
      onchange={(index) => (wanted = index)}
    />
  {/if}
  {#each shown as index (index)}
    <div class="item" role="group" aria-label="{label} {index + 1}">
      {@render heading(`${label} ${index + 1}`, true, () => form.set([...path, index], undefined))}
      <Fields {form} schema={schema.items!} path={[...path, index]} value={items[index]} />
    </div>
  {/each}
</div>

<style>
  .section {
    border-top: 1px solid var(--line);
  }

  .section > :global(select) {
    width: 100%;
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

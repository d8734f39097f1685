<!-- @component Values under keys that the author writes, such as moves by their inputs. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isRecord, type JsonPath } from '$lib/workshop/edit/json';
  import type { Schema } from '$lib/workshop/edit/schema';
  import { keepingFocus } from '../focus';
  import type { Form } from './form';
  import Value from './Value.svelte';

  interface Props {
    form: Form;
    schema: Schema;
    label: string;
    path: JsonPath;
    value: unknown;
  }

  const { form, schema, label, path, value }: Props = $props();

  const rows = $derived(Object.entries(isRecord(value) ? value : {}));
  const each = $derived(schema.additionalProperties!);

  let fault = $state('');

  /** Null, with the reason shown, if the key cannot be used. */
  function freeKey({ value: typed }: HTMLInputElement): string | null {
    const key = typed.trim();
    fault = rows.some(([taken]) => taken === key) ? `“${key}” is listed already.` : '';
    return key && !fault ? key : null;
  }

  function rename(input: HTMLInputElement, old: string) {
    const key = freeKey(input);
    if (key === null) input.value = old;
    else form.rename([...path, old], key);
  }

  function add(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const key = freeKey(event.currentTarget.querySelector('input')!);
    if (key === null) return;
    form.add([...path, key], each);
    event.currentTarget.reset();
  }
</script>

{#each rows as [key, entry], index (index)}
  <div class="row">
    <input
      class="mono"
      aria-label="{label}: key {index + 1}"
      value={key}
      onchange={({ currentTarget }) => rename(currentTarget, key)}
    />
    <Value {form} schema={each} label={key} path={[...path, key]} value={entry} isRequired />
    <button
      class="button quiet icon"
      aria-label="Remove {key}"
      onclick={keepingFocus(() => form.set([...path, key], undefined))}
    >
      <X />
    </button>
  </div>
{/each}
<form class="row" onsubmit={add}>
  <input class="mono" aria-label="{label}: new key" placeholder="New" />
  <button class="button" aria-label="Add to {label.toLowerCase()}">Add</button>
</form>
<p class={fault ? 'bad' : 'muted'} aria-live="polite">{fault || schema.description}</p>

<style>
  .row {
    display: grid;
    grid-template-columns: 84px minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px;
    margin-bottom: 4px;
  }

  form .button {
    justify-self: start;
  }

  /* The key beside the control stands for its label. */
  .row > :global(div) {
    grid-template-columns: minmax(0, 1fr) !important;
  }

  .row :global(label) {
    position: absolute;
    clip-path: inset(50%);
  }

  p {
    font-size: 12px;
  }
</style>

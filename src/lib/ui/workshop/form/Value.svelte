<!-- @component The control that suits one plain value, or one list of them. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { JsonPath } from '$lib/workshop/edit/json';
  import { controlFor, type Schema } from '$lib/workshop/edit/schema';
  import Select from '../../common/Select.svelte';
  import { keepingFocus } from '../focus';
  import type { Form } from './form';
  import Row from './Row.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    form: Form;
    schema: Schema;
    label: string;
    path: JsonPath;
    value: unknown;
    isRequired?: boolean;
  }

  const { form, schema, label, path, value, isRequired }: Props = $props();

  const MOST_READY = 60;
  const ABSENT = { value: '', label: '–' };
  /** Absent is not always false: a throw knocks down, and one hit of several follows its move. */
  const FLAGS = [ABSENT, { value: 'true', label: 'Yes' }, { value: 'false', label: 'No' }];

  const names = $derived(schema.enum ?? schema.items?.enum ?? form.optionsAt(path));
  const control = $derived(controlFor(schema, names));
  const problems = $derived(form.problemsAt(path));
  const chosen = $derived([value ?? []].flat() as string[]);

  /** A large fighter has hundreds of these fields with hundreds of moves each, so a long list waits for the focus. */
  let isWanted = $state(false);
  const offered = $derived(names && (isWanted || names.length <= MOST_READY) ? names : []);
  const wanting = { onfocus: () => (isWanted = true), onpointerdown: () => (isWanted = true) };

  const optionsOf = (list: string[]) => [...new Set(list)].map((name) => ({ value: name, label: name }));

  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    form.set(path, [...chosen, select.value]);
    select.value = '';
  }
</script>

{#if control === 'number' || control === 'text' || control === 'list'}
  <TextField
    {label}
    {schema}
    {value}
    {isRequired}
    {problems}
    onedit={(to, gesture) => form.set(path, to, gesture)}
  />
{:else}
  <Row {label} help={schema.description} {problems}>
    {#snippet children(attributes)}
      {#if control === 'flag'}
        <Select
          {...attributes}
          value={String(value ?? '')}
          options={FLAGS}
          onchange={(to) => form.set(path, to ? to === 'true' : undefined)}
        />
      {:else if control === 'choice'}
        <Select
          {...attributes}
          {...wanting}
          value={chosen[0] ?? ''}
          options={[...(isRequired ? [] : [ABSENT]), ...optionsOf([...offered, ...chosen])]}
          onchange={(to) => form.set(path, to || undefined)}
        />
      {:else}
        <select {...attributes} {...wanting} onchange={choose}>
          <option value="">Add…</option>
          {#each offered.filter((name) => !chosen.includes(name)) as name (name)}<option>
              {name}
            </option>{/each}
        </select>
        <div hidden={chosen.length === 0}>
          {#each chosen as name, index (index)}
            <button
              class="button"
              aria-label="Remove {name} from {label}"
              onclick={keepingFocus(() => form.set([...path, index], undefined))}
            >
              {name}
              <X />
            </button>
          {/each}
        </div>
      {/if}
    {/snippet}
  </Row>
{/if}

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 4px;
    margin-top: 2px;
  }

  .button {
    gap: 2px;
    min-height: 24px;
    padding: 0 4px 0 8px;
    max-width: 100%;
    border-radius: 12px;
    white-space: normal;
    overflow-wrap: anywhere;
    font-size: 12px;
  }
</style>

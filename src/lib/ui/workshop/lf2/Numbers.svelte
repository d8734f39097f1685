<!-- @component The fields of one place in a file, under the names that the file gives them. -->
<script lang="ts">
  import { fieldsAt } from '$lib/workshop/edit/lf2/forms';
  import { valuesAt, type Place } from '$lib/workshop/edit/lf2/object';
  import TextField from '../form/TextField.svelte';
  import { steady } from '../steady';
  import type { Lf2Editor } from './editor.svelte';

  const { editor, place }: { editor: Lf2Editor; place: Place } = $props();

  const LONGEST_NARROW = 7;

  const isBlock = $derived(place !== 'header' && 'block' in place);
  const values = $derived(valuesAt(editor.object, place) ?? {});
  const fields = $derived.by(
    steady(
      () => fieldsAt(place, editor.isFighter),
      (all) => Object.keys(all).join(),
    ),
  );
</script>

<div class={['numbers', { block: isBlock }]}>
  {#each Object.entries(fields) as [key, schema] (key)}
    {const isText = $derived(schema.type === 'string')}
    <div
      class={{
        whole: key === 'file',
        wide: isText || place === 'header' || (isBlock && key.length > LONGEST_NARROW),
      }}
    >
      <TextField
        label={key.replace('Back', ' back')}
        {schema}
        value={values[key]}
        isCompact
        isRequired={!isText || key === 'file'}
        onedit={(value, gesture) => editor.set(place, { [key]: (value ?? '') as number | string }, gesture)}
      />
    </div>
  {/each}
</div>

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    padding-right: 4px;
  }

  .block {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 4px;
  }

  .wide {
    grid-column: span 2;
  }

  .whole {
    grid-column: 1 / -1;
  }
</style>

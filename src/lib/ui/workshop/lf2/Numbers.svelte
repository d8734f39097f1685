<!-- @component The fields of a header, a frame or a block, under the names that the file gives them. -->
<script lang="ts">
  import { fieldsAt } from '$lib/workshop/edit/lf2/forms';
  import { valuesAt, type Place } from '$lib/workshop/edit/lf2/object';
  import TextField from '../form/TextField.svelte';
  import type { Lf2Editor } from './editor.svelte';

  const { editor, place }: { editor: Lf2Editor; place: Place } = $props();

  const LONGEST_NARROW = 7;

  const isBlock = $derived(place !== 'header' && place.block !== undefined);
  const values = $derived(valuesAt(editor.object, place));
</script>

<div class={['numbers', { block: isBlock }]}>
  {#each Object.entries(fieldsAt(place)) as [key, schema] (key)}
    {const isText = $derived(schema.type === 'string')}
    <div class={{ wide: isText || place === 'header' || (isBlock && key.length > LONGEST_NARROW) }}>
      <TextField
        label={key.replace('Back', ' back')}
        {schema}
        value={values[key]}
        isCompact
        isRequired={!isText}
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
</style>

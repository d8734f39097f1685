<!-- @component A draft against its original, or any two characters of its game. -->
<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import { roster } from '$lib/browser/library';
  import type { Character } from '$lib/game/character';
  import Field from '../common/Field.svelte';
  import Select from '../common/Select.svelte';
  import PatchNotes from './PatchNotes.svelte';

  const { draft }: { draft: Draft } = $props();

  /** A character of the roster goes by its id behind this mark, so that no id is taken for one of the first two. */
  const LISTED = 'id:';

  let from = $state('original');
  let to = $state('draft');

  const options = $derived([
    { value: 'original', label: 'The original' },
    { value: 'draft', label: 'This draft' },
    ...roster.entries
      .filter(({ id, ruleset }) => id !== draft.id && ruleset === draft.original.ruleset.id)
      .map(({ id, name }) => ({ value: LISTED + id, label: name, group: 'Library' })),
  ]);

  function load(choice: string): Character | Promise<Character> {
    if (choice.startsWith(LISTED)) return roster.load(choice.slice(LISTED.length));
    return choice === 'draft' ? draft.character : draft.original;
  }
</script>

<div class="panel">
  <div class="pickers">
    <Field label="Before"><Select value={from} {options} onchange={(value) => (from = value)} /></Field>
    <Field label="After"><Select value={to} {options} onchange={(value) => (to = value)} /></Field>
  </div>
  {#await Promise.all([load(from), load(to)]) then [before, after]}
    <PatchNotes {before} {after} />
  {:catch error}
    <p class="bad" role="alert">{error.message}</p>
  {/await}
</div>

<style>
  .panel,
  .pickers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  .pickers {
    gap: 4px;
  }
</style>

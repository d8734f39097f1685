<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import { roster } from '$lib/browser/library';
  import type { Action } from '$lib/game/character';
  import { MANIFEST_FORM, MOVE_FORM } from '$lib/workshop/edit/foitin/forms';
  import { untrack } from 'svelte';
  import Bench from '../Bench.svelte';
  import CopyButton from '../CopyButton.svelte';
  import Easel from '../easel/Easel.svelte';
  import Fields from '../form/Fields.svelte';
  import { Form } from '../form/form';
  import ItemList from '../ItemList.svelte';
  import BoxesPanel from './BoxesPanel.svelte';
  import { FoitinEditor } from './editor.svelte';
  import MoveTimeline from './MoveTimeline.svelte';
  import TickControls from './TickControls.svelte';

  const { draft }: { draft: Draft } = $props();

  const editor = untrack(() => new FoitinEditor(draft));
  let tab = $state('Boxes');

  const name = $derived(editor.move.name);
  const movePath = $derived(editor.move.data);
  const cue = $derived({ plays: (action: Action) => action.move === name, frame: editor.tick });

  /** Bound moves come first, in the order of the frame table. */
  const items = $derived.by(() => {
    const { actions } = draft.character;
    const ranked = editor.moves.map((move) => {
      const index = actions.findIndex((action) => action.move === move.name);
      return { move, action: actions[index], rank: index < 0 ? actions.length : index };
    });
    return ranked
      .sort((a, b) => a.rank - b.rank)
      .map(({ move, action }) => ({
        value: move.name,
        label: move.name,
        hint: action?.notation ?? '',
        group: action ? 'Moves' : 'Clips and parts',
        isEdited: editor.isEdited(move),
      }));
  });
</script>

<Bench
  {draft}
  {cue}
  move={name}
  tabs={['Boxes', 'Move', 'Fighter']}
  bind:tab
  onstep={(by) => editor.seek(editor.tick + by)}
>
  {#snippet list()}
    <ItemList label="Moves" {items} value={name} onchange={(to) => editor.open(to)} />
    <CopyButton
      label="Copy move"
      question="Name of the copy"
      hint="The copy has the data and pictures of “{name}”. Give it an input on the Fighter tab."
      oncopy={(answer) => editor.copyAs(answer)}
    />
  {/snippet}

  {#snippet easel()}<Easel subject={editor} art={roster.artOf(draft.character)} />{/snippet}

  {#snippet deck()}
    <TickControls {editor} />
    <MoveTimeline {editor} />
  {/snippet}

  {#snippet panel(selected)}
    {#if selected === 'Boxes'}
      <BoxesPanel {editor} />
    {:else if selected === 'Move'}
      {#key movePath}<Fields form={new Form(editor, movePath)} schema={MOVE_FORM} value={editor.file} />{/key}
    {:else}
      <Fields
        form={new Form(editor, editor.listing.manifest!)}
        schema={MANIFEST_FORM}
        value={editor.manifest}
      />
    {/if}
  {/snippet}
</Bench>

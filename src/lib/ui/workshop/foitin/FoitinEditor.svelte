<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import type { Action } from '$lib/game/character';
  import { MANIFEST_FORM, MOVE_FORM } from '$lib/workshop/edit/foitin/forms';
  import { rollup, sort } from 'd3-array';
  import { untrack } from 'svelte';
  import Bench from '../Bench.svelte';
  import Easel from '../easel/Easel.svelte';
  import Fields from '../form/Fields.svelte';
  import { Form } from '../form/form';
  import ItemList from '../ItemList.svelte';
  import { steady } from '../steady';
  import BoxesPanel from './BoxesPanel.svelte';
  import { FoitinEditor } from './editor.svelte';
  import MoveMenu from './MoveMenu.svelte';
  import MoveTimeline from './MoveTimeline.svelte';
  import TickControls from './TickControls.svelte';

  const { draft }: { draft: Draft } = $props();

  const editor = untrack(() => new FoitinEditor(draft));
  let tab = $state('Boxes');

  const name = $derived(editor.move.name);
  const movePath = $derived(editor.move.data);
  const cue = $derived({ plays: (action: Action) => action.move === name, frame: editor.tick });

  /** Bound moves come first, in the order of the frame table. */
  const ranked = $derived.by(() => {
    const actions = rollup(
      draft.character.actions,
      ([first]) => first.notation,
      ({ move }) => move,
    );
    const ranks = new Map(Array.from(actions.keys(), (move, rank) => [move, rank]));
    return sort(editor.moves, (move) => ranks.get(move.name) ?? ranks.size).map((move) => ({
      move,
      notation: actions.get(move.name),
    }));
  });

  const listed = () =>
    ranked.map(({ move, notation }) => ({
      value: move.name,
      label: move.name,
      hint: notation ?? '',
      group: notation === undefined ? 'Clips and parts' : 'Moves',
      isEdited: editor.isEdited(move),
    }));
  const items = $derived.by(steady(listed, JSON.stringify));

  const moveForm = $derived(new Form(editor, movePath));
  const manifestForm = $derived(new Form(editor, editor.listing.manifest!));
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
    <MoveMenu {editor} />
  {/snippet}

  {#snippet easel()}<Easel subject={editor} art={draft.art} />{/snippet}

  {#snippet deck()}
    <TickControls {editor} />
    <MoveTimeline {editor} />
  {/snippet}

  {#snippet panel(selected)}
    {#if selected === 'Boxes'}
      <BoxesPanel {editor} />
    {:else if selected === 'Move'}
      {#key movePath}<Fields form={moveForm} schema={MOVE_FORM} value={editor.file} />{/key}
    {:else}
      <Fields form={manifestForm} schema={MANIFEST_FORM} value={editor.manifest} />
    {/if}
  {/snippet}
</Bench>

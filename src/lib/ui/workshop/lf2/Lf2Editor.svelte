<script lang="ts">
  import type { Draft } from '$lib/browser/drafts';
  import type { Action } from '$lib/game/character';
  import { nameOf } from '$lib/library/tree';
  import { keyOf } from '$lib/workshop/edit/foitin/ranges';
  import { chainFrom, firstFrameOf } from '$lib/workshop/edit/lf2/graph';
  import { untrack } from 'svelte';
  import Select from '../../common/Select.svelte';
  import Bench from '../Bench.svelte';
  import Easel from '../easel/Easel.svelte';
  import ItemList from '../ItemList.svelte';
  import Stepper from '../Stepper.svelte';
  import BlocksPanel from './BlocksPanel.svelte';
  import { Lf2Editor } from './editor.svelte';
  import FrameGraph from './FrameGraph.svelte';
  import FrameMenu from './FrameMenu.svelte';
  import HeaderPanel from './HeaderPanel.svelte';
  import Numbers from './Numbers.svelte';

  const { draft }: { draft: Draft } = $props();

  const editor = untrack(() => new Lf2Editor(draft));
  let tab = $state('Frame');

  const { number, name } = $derived(editor.frame);
  const sequence = $derived(editor.sequences.find(({ frames }) => frames.includes(number))!);
  const items = $derived(
    editor.sequences.map(({ name, frames }) => ({
      value: String(frames[0]),
      label: name || 'unnamed',
      hint: keyOf({ from: frames[0], to: frames.at(-1)! }),
    })),
  );
  const cue = $derived({
    plays: ({ move }: Action) =>
      editor.path === draft.path && chainFrom(editor.exits, firstFrameOf(move)).includes(number),
    frame: number,
  });
  const sources = $derived(
    [...editor.exits.values()].flat().filter(({ to, from }) => to === number && from !== number),
  );
</script>

<Bench
  {draft}
  {cue}
  move={null}
  tabs={['Frame', 'Boxes', 'Header']}
  bind:tab
  onstep={(by) => editor.step(by)}
>
  {#snippet list()}
    <Select
      aria-label="Data file"
      value={editor.path}
      options={editor.paths.map((path) => ({ value: path, label: nameOf(path) }))}
      onchange={(path) => editor.openFile(path)}
    />
    <ItemList
      label="Sequences"
      {items}
      value={String(sequence.frames[0])}
      onchange={(to) => editor.open(Number(to))}
    />
    <FrameMenu {editor} />
  {/snippet}

  {#snippet easel()}<Easel subject={editor} art={draft.art} />{/snippet}

  {#snippet deck()}
    <Stepper unit="frame" position="frame {number} {name}" onstep={(by) => editor.step(by)}>
      <select
        aria-label="Reached from"
        disabled={sources.length === 0}
        bind:value={() => '', (from) => editor.open(Number(from))}
      >
        <option value="" hidden>
          Reached from {sources.length || 'no other'}
          {sources.length > 1 ? 'places' : 'place'}
        </option>
        {#each sources as exit (exit)}<option value={exit.from}>{exit.from}, by {exit.field}</option>{/each}
      </select>
      <Select
        aria-label="Frame"
        value={number}
        options={sequence.frames.map((frame) => ({ value: frame, label: `Frame ${frame}` }))}
        onchange={(to) => editor.open(to)}
      />
    </Stepper>
    <FrameGraph {editor} />
  {/snippet}

  {#snippet panel(selected)}
    {#key editor.path}
      {#if selected === 'Header'}
        <HeaderPanel {editor} />
      {:else if selected === 'Boxes'}
        <BlocksPanel {editor} />
      {:else}
        <Numbers {editor} place={{ frame: number }} />
      {/if}
    {/key}
  {/snippet}
</Bench>

<!-- @component What the tools that work from a draft's frames share: a preview, and buttons for one move or all. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Draft } from '$lib/browser/drafts';
  import type { Rework } from '$lib/browser/pipeline/worker';
  import Field from '../../common/Field.svelte';
  import JobStatus from './JobStatus.svelte';
  import Preview from './Preview.svelte';
  import { Reworking } from './reworking.svelte';

  interface Props {
    draft: Draft;
    move: string | null;
    request: Rework;
    children: Snippet;
  }

  const { draft, move: open, request, children }: Props = $props();

  const move = $derived(open ?? 'idle');
  const isLook = $derived('style' in request);
  const tool = new Reworking(() => ({ draft, move, request }));
</script>

<div class="tool">
  {@render children()}
  <Preview
    stills={tool.preview.result}
    label="Preview of {move}"
    boxes={!isLook}
    empty={tool.preview.error || undefined}
  />
  <button class="button primary" disabled={tool.job.isRunning} onclick={() => tool.applyToMove()}>
    <span>Apply to {move}</span>
  </button>
  <button class="button" disabled={tool.job.isRunning} onclick={() => tool.applyToAll()}>
    {tool.replace ? 'Apply to every move' : 'Apply to moves that have none'}
  </button>
  <Field label="Replace what other moves have"><input type="checkbox" bind:checked={tool.replace} /></Field>
  <JobStatus job={tool.job} label={isLook ? 'Drawing' : 'Fitting'} />
  <p class="good" role="status">{tool.outcome}</p>
</div>

<style>
  .tool {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>

<!-- @component The frame of a dialog that makes a character: choices on one side, a preview on the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Job } from '$lib/browser/pipeline/job.svelte';
  import type { Files } from '$lib/workshop/edit/files';
  import Dialog from '../../common/Dialog.svelte';
  import JobStatus from './JobStatus.svelte';

  interface Props {
    title: string;
    job: Job<unknown>;
    /** What the job is doing. */
    doing: string;
    isReady: boolean;
    /** Gives undefined if it fails or is cancelled. */
    make(): Promise<Files | undefined>;
    oncreate(files: Files): Promise<void>;
    onclose(): void;
    children: Snippet;
    preview: Snippet;
  }

  const { title, job, doing, isReady, make, oncreate, onclose, children, preview }: Props = $props();

  let isCreating = $state(false);
  let failure = $state('');

  async function create() {
    isCreating = true;
    failure = '';
    try {
      const files = await make();
      if (files) await oncreate(files);
    } catch (error) {
      failure = (error as Error).message;
    }
    isCreating = false;
  }
</script>

<Dialog {title} {onclose} width={780}>
  <div class="sides">
    <fieldset disabled={isCreating}>{@render children()}</fieldset>
    <div class="shown">{@render preview()}</div>
  </div>
  <JobStatus {job} label={doing} />
  {#if failure}<p class="bad" role="alert">{failure}</p>{/if}
  {#snippet actions()}
    <button class="button primary" disabled={!isReady || isCreating} onclick={create}>Create fighter</button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 20px;
  }

  fieldset,
  .shown {
    --preview-height: 320px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>

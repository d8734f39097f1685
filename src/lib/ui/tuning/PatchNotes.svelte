<!-- @component What changes from one character to another of the same game, filled in as it is worked out. -->
<script lang="ts">
  import { Run } from '$lib/browser/analysis';
  import type { Character } from '$lib/game/character';
  import type { Pair } from '$lib/game/player';
  import { remarksOn, sectionsOf, toMarkdown } from '$lib/workshop/patch/wording';
  import { copyText, download } from '../common/files';
  import { notify } from '../common/toasts.svelte';
  import Progress from './Progress.svelte';
  import { gatherRecords } from './records';

  const { before, after }: { before: Character; after: Character } = $props();

  let run = $state.raw<Run<'patch'> | null>(null);
  let unread = $state.raw<string[]>([]);
  const notes = $derived(run?.result);

  $effect(() => {
    const versions: Pair<Character> = [before, after];
    let started: Run<'patch'> | undefined;
    let isWanted = true;
    run = null;
    gatherRecords(versions).then((gathered) => {
      if (!isWanted) return;
      unread = gathered.unread;
      run = started = new Run('patch', versions, gathered.request);
    });
    return () => {
      isWanted = false;
      started?.stop();
    };
  });

  const save = () => download(`${after.data.name} patch notes.md`, toMarkdown(notes!), 'text/markdown');

  async function copy() {
    if (await copyText(toMarkdown(notes!))) notify('Patch notes copied.');
    else save();
  }
</script>

<section aria-label="Patch notes">
  <Progress {run} label="Comparing…" />
  {#if notes}
    {#if run?.status === 'finished'}
      <div class="actions">
        <button class="button" onclick={copy}>Copy as Markdown</button>
        <button class="button" onclick={save}>Download</button>
      </div>
    {/if}
    {#each sectionsOf(notes) as { title, lines } (title)}
      <div>
        <h2 class="eyebrow">{title}</h2>
        <ul aria-label={title}>
          {#each lines as line, index (index)}
            <li>
              {#each line as part, place (place)}
                {#if typeof part === 'string'}{part}{:else}<code>{part.code}</code>{/if}
              {/each}
            </li>
          {/each}
        </ul>
      </div>
    {/each}
  {/if}
  <div class="muted" role="status">
    {#if notes && run?.status === 'finished'}
      {#each remarksOn(notes) as remark (remark)}<p>{remark}</p>{/each}
      {#if unread.length > 0}<p>These saved replays could not be opened: {unread.join(', ')}.</p>{/if}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    gap: 8px;
  }

  ul {
    display: grid;
    gap: 3px;
    margin: 4px 0 0;
    padding: 0;
    list-style: none;
  }

  code {
    color: var(--accent);
  }
</style>

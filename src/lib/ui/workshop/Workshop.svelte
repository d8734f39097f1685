<!-- @component The list of drafts, or with `?draft=ID` the editor. `?copy=ID` first makes a draft of a character. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { copyToDraft, Draft } from '$lib/browser/drafts';
  import { roster } from '$lib/browser/library';
  import { untrack } from 'svelte';
  import { openDraft } from './address';
  import Start from './Start.svelte';

  const draftId = $derived(page.url.searchParams.get('draft'));
  const copyId = $derived(page.url.searchParams.get('copy'));

  async function open(id: string | null, copyOf: string | null) {
    await roster.ready();
    if (copyOf !== null) {
      const made = await copyToDraft(copyOf);
      if (page.url.searchParams.get('copy') === copyOf) await openDraft(made, true);
    }
    if (id === null) return null;
    const draft = await Draft.open(id);
    const editor =
      draft.path === '' ? import('./foitin/FoitinEditor.svelte') : import('./lf2/Lf2Editor.svelte');
    return { draft, Editor: (await editor).default };
  }

  const opening = $derived.by(() => {
    const request = [draftId, copyId] as const;
    return untrack(() => open(...request));
  });
</script>

{#await opening}
  <h1 class="visually-hidden">Workshop</h1>
  <p class="waiting muted" role="status">{copyId === null ? 'Opening the Workshop…' : 'Making a copy…'}</p>
{:then opened}
  {#if opened}
    {#key opened}<opened.Editor draft={opened.draft} />{/key}
  {:else}
    <Start />
  {/if}
{:catch error}
  <h1 class="visually-hidden">Workshop</h1>
  <div class="waiting">
    <p role="alert">{error.message}</p>
    <a class="button" href={resolve('/workshop/')}>All drafts</a>
  </div>
{/await}

<!-- @component The frame's itr, bdy and points. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { BLOCK_NAMES } from '$lib/workshop/edit/lf2/picture';
  import MarkCard from '../easel/MarkCard.svelte';
  import type { Lf2Editor } from './editor.svelte';
  import Numbers from './Numbers.svelte';

  const { editor }: { editor: Lf2Editor } = $props();

  const { marks } = $derived(editor.layer);

  /** The selected one is brought into view, unless that would move the whole page. */
  function reveal(card: HTMLElement) {
    const panel = card.closest('[role="tabpanel"]')!;
    if (panel.scrollHeight > panel.clientHeight && !card.contains(document.activeElement)) {
      card.scrollIntoView({ block: 'nearest' });
    }
  }
</script>

<div class="buttons">
  {#each BLOCK_NAMES as block (block)}
    <button
      class="button"
      aria-label="Add {block}"
      disabled={marks.some(({ id }) => id === block)}
      onclick={() => editor.add(block, editor.newBox)}
    >
      <Plus />
      {block}
    </button>
  {/each}
</div>
{#each marks as mark (mark.id)}
  <div class="block" {@attach editor.selected === mark.id && reveal}>
    <MarkCard subject={editor} {mark}><Numbers {editor} place={mark.place} /></MarkCard>
  </div>
{/each}

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }

  .block {
    margin-top: 8px;
  }
</style>

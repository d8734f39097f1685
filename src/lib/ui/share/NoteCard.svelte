<!-- @component Over the stage: the note for this moment, or the one being written. -->
<script lang="ts">
  import { lastUpTo } from '$lib/lab/events';
  import { LONGEST_NOTE, noteShownAt } from '$lib/replay/caption';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Room } from '../room/room.svelte';

  const { room }: { room: Room } = $props();

  const { notes, playback } = $derived(room);
  const { pinned, writing } = $derived(notes);
  const shown = $derived(noteShownAt(pinned, playback.tick, playback.timeline.ruleset.tickRate));
  const previous = $derived(shown && lastUpTo(pinned, shown.tick - 1));
  const next = $derived(pinned.find(({ tick }) => tick > playback.tick));

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    notes.finish(new FormData(event.currentTarget).get('text') as string);
  }
</script>

{#if writing}
  {#key writing}
    <form class="floating note writing" onsubmit={submit}>
      <input
        name="text"
        aria-label="Note on tick {writing.tick}"
        placeholder="A note on tick {writing.tick}"
        autocomplete="off"
        maxlength={LONGEST_NOTE}
        value={writing.text}
        onkeydown={({ key }) => key === 'Escape' && notes.finish(null)}
        {@attach (input) => input.focus()}
      />
      <button class="button primary">Pin</button>
      <button class="button quiet" type="button" onclick={() => notes.finish(null)}>Cancel</button>
    </form>
  {/key}
{:else if shown}
  <div class="floating note" role="note" aria-label="Note on tick {shown.tick}">
    <p aria-live="polite"><span class="mono tick">{shown.tick}</span> <bdi>{shown.text}</bdi></p>
    {#if playback.paused}
      {#if previous}
        <button
          class="button quiet icon"
          aria-label="Previous note"
          onclick={() => playback.seek(previous.tick)}
        >
          <ChevronLeft />
        </button>
      {/if}
      {#if next}
        <button class="button quiet icon" aria-label="Next note" onclick={() => playback.seek(next.tick)}>
          <ChevronRight />
        </button>
      {/if}
      <button class="button quiet icon" aria-label="Edit note" onclick={() => notes.write(shown.tick)}>
        <Pencil />
      </button>
      <button class="button quiet icon" aria-label="Delete note" onclick={() => notes.remove(shown)}>
        <Trash />
      </button>
    {/if}
  </div>
{/if}

<style>
  .note.floating.floating {
    place-self: start center;
    flex-wrap: nowrap;
    max-width: min(100%, 720px);
    min-height: 42px;
    column-gap: 0;
    border-color: var(--line-strong);
  }

  .writing.floating.floating {
    gap: 6px;
    width: 100%;
    padding: 5px;
  }

  p {
    padding: 3px 7px 3px 0;
    overflow-wrap: anywhere;
  }

  .tick {
    margin-right: 4px;
    color: var(--accent);
    font-size: 11px;
  }

  input {
    flex: 1;
  }
</style>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Dialog from '../../common/Dialog.svelte';
  import { reportingErrors } from '../../common/toasts.svelte';
  import Group from '../Group.svelte';
  import NameInput from '../NameInput.svelte';
  import type { Room } from '../room.svelte';
  import { LONGEST_NAME } from '../shelf.svelte';
  import { reopen } from './kept';
  import { loadState, saveState, states } from './states';

  const { room, onclose }: { room: Room; onclose: () => void } = $props();

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let typed = $state('');
  /** Messages are out of reach while a dialog is open, so it has an undo of its own. */
  let deleted = $state.raw<{ name: string; putBack?: () => void } | null>(null);

  // Another tab may have saved some.
  void states.load();

  function save(event: SubmitEvent) {
    event.preventDefault();
    void saveState(room.situation, typed.trim());
    typed = '';
  }

  function putBack() {
    deleted?.putBack?.();
    deleted = null;
  }

  function leaveFor(open: () => Promise<void>) {
    void reportingErrors(open);
    onclose();
  }
</script>

<Dialog title="Save states" width={560} {onclose}>
  <form onsubmit={save}>
    <input
      aria-label="Name for a new state"
      placeholder="Name the state at tick {room.playback.tick}"
      maxlength={LONGEST_NAME}
      bind:value={typed}
    />
    <button class="button primary">Save state</button>
  </form>
  {#each states.items.toReversed() as state (state.id)}
    <div class="row" role="group" aria-label={state.name}>
      <NameInput
        name={state.name}
        label="State name"
        onrename={(name) => states.update({ ...state, name })}
      />
      <span class="muted">{state.kept.title}, tick {state.kept.tick}</span>
      <button class="button" onclick={() => leaveFor(() => loadState(room, state))}>Load</button>
      <button
        class="button quiet icon"
        aria-label="Delete"
        onclick={() => (deleted = { name: state.name, putBack: states.remove(state) })}
      >
        <X />
      </button>
    </div>
  {/each}
  {#if deleted}
    <div class="row">
      <span class="title muted" role="status">Deleted “{deleted.name}”.</span>
      <button class="button" onclick={putBack}>Undo</button>
    </div>
  {/if}
  {#await room.keeper().then((keeper) => keeper.others()) then others}
    {#if others.length > 0}
      <Group title="Takes from other tabs" note="open or closed">
        {#each others as kept, index (index)}
          <div class="row" role="group" aria-label={kept.title}>
            <span class="title">{kept.title}</span>
            <span class="muted">{kept.tracks[0].length} ticks, {WHEN.format(kept.saved)}</span>
            <button class="button" onclick={() => leaveFor(() => reopen(room, kept))}>Open</button>
          </div>
        {/each}
      </Group>
    {/if}
  {/await}
</Dialog>

<style>
  form,
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  form input,
  .title {
    flex: 1;
  }

  span {
    max-width: 55%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>

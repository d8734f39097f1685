<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Dialog from '../../common/Dialog.svelte';
  import { reportingErrors } from '../../common/toasts.svelte';
  import type { Room } from '../room.svelte';
  import { LONGEST_NAME } from '../shelf.svelte';
  import StoredRow from '../../library/StoredRow.svelte';
  import OtherTakes from './OtherTakes.svelte';
  import { loadState, readStates, saveState, states } from './states';

  const { room, onclose }: { room: Room; onclose: () => void } = $props();

  let typed = $state('');
  let most = $state(20);

  function save(event: SubmitEvent) {
    event.preventDefault();
    void saveState(room.situation, typed.trim());
    typed = '';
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
  {#await readStates() then}
    <div class="states">
      {#each states.items.slice(-most).reverse() as state (state.id)}
        {const { title, tick, saved } = $derived(state.kept)}
        <StoredRow
          name={state.name}
          facts={[title, `tick ${tick}`]}
          {saved}
          label="State name"
          onrename={(name) => states.update({ ...state, name })}
        >
          <button class="button" onclick={() => leaveFor(() => loadState(room, state))}>Load</button>
          <button class="button quiet icon" aria-label="Delete" onclick={() => states.remove(state)}>
            <X />
          </button>
        </StoredRow>
      {:else}
        <p class="muted">None yet. A state brings you back to this tick, with its fighters and its room.</p>
      {/each}
      {#if states.items.length > most}<button class="button" onclick={() => (most *= 4)}>
          Show more
        </button>{/if}
    </div>
    <OtherTakes {room} {leaveFor} />
  {/await}
</Dialog>

<style>
  form {
    display: flex;
    gap: 6px;
  }

  input {
    flex: 1;
  }

  .states {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>

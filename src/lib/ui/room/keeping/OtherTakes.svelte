<!-- @component The takes that other tabs have left. -->
<script lang="ts">
  import { InputError } from '$lib/game/problem';
  import X from '@lucide/svelte/icons/x';
  import { offerUndo } from '../../common/toasts.svelte';
  import { count } from '../../library/wording';
  import Group from '../Group.svelte';
  import type { Room } from '../room.svelte';
  import { reopen } from './kept';
  import StoredRow from '../../library/StoredRow.svelte';
  import { readTake, removeTakes, type StoredTake } from './takes';

  const { room, leaveFor }: { room: Room; leaveFor: (open: () => Promise<void>) => void } = $props();

  const AT_FIRST = 8;

  let takes = $state.raw<StoredTake[]>([]);
  let most = $state(AT_FIRST);
  const older = $derived(takes.slice(most));

  const list = async () => (takes = await (await room.keeper()).others());
  void list();

  async function open({ id, title }: StoredTake) {
    const kept = await readTake(id);
    if (!kept) throw new InputError(`“${title}” has been deleted in another tab.`);
    await reopen(room, kept);
  }

  async function remove(some: StoredTake[], name: string) {
    const putBack = await removeTakes(some.map(({ id }) => id));
    offerUndo(`Deleted ${name}.`, () => putBack().then(list));
    await list();
  }
</script>

{#if takes.length > 0}
  <Group title="Takes from other tabs" note="open or closed">
    {#each takes.slice(0, most) as take (take.id)}
      <StoredRow
        name={take.title}
        facts={[count(take.ticks, 'tick'), take.source && `from ${take.source}`]}
        saved={take.saved}
      >
        <button class="button" onclick={() => leaveFor(() => open(take))}>Open</button>
        <button
          class="button quiet icon"
          aria-label="Delete"
          onclick={() => remove([take], `“${take.title}”`)}
        >
          <X />
        </button>
      </StoredRow>
    {/each}
    {#if older.length > 0}
      {const name = $derived(count(older.length, 'older take'))}
      <div>
        <button class="button" onclick={() => (most *= 4)}>Show more</button>
        <button class="button quiet" onclick={() => remove(older, name)}>Delete the {name}</button>
      </div>
    {/if}
  </Group>
{/if}

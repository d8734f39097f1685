<script lang="ts">
  import type { Action } from '$lib/game/character';
  import { exampleFor } from '$lib/lab/trial/bundled';
  import { reportingErrors } from '../../common/toasts.svelte';
  import ExampleButton from '../ExampleButton.svelte';
  import Group from '../Group.svelte';
  import { showMove } from '../move-facts';
  import Paged from '../Paged.svelte';
  import type { Room } from '../room.svelte';

  const { room }: { room: Room } = $props();

  const KINDS: Record<Action['kind'], string> = {
    normal: 'Normals',
    special: 'Specials',
    super: 'Supers',
    throw: 'Throws',
    movement: 'Movement',
  };

  const { actions, data } = $derived(room.characters[0]);
  const sorted = $derived(Object.keys(KINDS).flatMap((kind) => actions.filter((each) => each.kind === kind)));

  const nameOf = ({ move }: Action) => move.replaceAll('_', ' ');
</script>

<p class="muted">Choose a move to see {data.name} perform it.</p>
{#if exampleFor(data.id)}<ExampleButton {room} />{/if}

<Paged items={sorted} what="moves" size={40} textOf={(action) => `${action.notation} ${nameOf(action)}`}>
  {#snippet children(shown)}
    {#each Object.entries(KINDS) as [kind, title] (kind)}
      {const moves = $derived(shown.filter((action) => action.kind === kind))}
      {#if moves.length > 0}
        <Group {title}>
          <div class="moves">
            {#each moves as action (action)}
              <button class="button quiet" onclick={() => reportingErrors(() => showMove(room, action))}>
                <code>{action.notation}</code>
                <span class="name">{nameOf(action)}</span>
                <span class="muted">{action.traits.guard}</span>
              </button>
            {/each}
          </div>
        </Group>
      {/if}
    {/each}
  {/snippet}
</Paged>

<style>
  .moves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-inline: -6px;
  }

  .button {
    min-height: calc(var(--control) - 4px);
    padding: 2px 6px;
    text-align: left;
  }

  code {
    min-width: 66px;
    max-width: 50%;
    overflow: hidden;
    text-overflow: ellipsis;
    color: var(--accent);
  }

  .name {
    flex: 1;
    overflow: hidden;
    color: var(--text);
    text-overflow: ellipsis;
  }

  .muted {
    font-size: 12px;
  }
</style>

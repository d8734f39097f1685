<script lang="ts">
  import { roster } from '$lib/browser/library';
  import { bothPlayers, type Player } from '$lib/game/player';
  import { characterOptions } from '../common/character-options';
  import Select from '../common/Select.svelte';
  import { reportingErrors } from '../common/toasts.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const listed = $derived(characterOptions(roster.entries));

  /** A character that came in a link, or whose pack was removed, is shown though it cannot be picked again. */
  function optionsFor(player: Player) {
    const { id, name } = room.characters[player].data;
    return listed.some(({ value }) => value === id) ? listed : [{ value: id, label: name }, ...listed];
  }

  const pick = (player: Player, id: string) =>
    reportingErrors(() => room.pick(bothPlayers((each) => (each === player ? id : undefined))));
</script>

{#snippet picker(player: Player)}
  <Select
    aria-label="Player {player + 1}"
    value={room.characters[player].data.id}
    options={optionsFor(player)}
    onchange={(id) => pick(player, id)}
  />
{/snippet}

<div>
  {@render picker(0)}
  <span class="muted">vs</span>
  {@render picker(1)}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    margin-right: 10px;
  }

  div :global(select) {
    width: 116px;
  }

  @media (max-width: 960px) {
    div {
      flex: 1;
      justify-content: end;
      gap: 4px;
      margin: 0;
    }

    div :global(select) {
      flex: 1;
      width: 0;
      max-width: 180px;
      padding-inline: 7px 18px;
      background-position: right 6px center;
    }
  }
</style>

<!-- @component Adds a move, a slot or typed notation to a list of reversals. -->
<script lang="ts" module>
  export type Choice = { notation: string } | { slot: string };
</script>

<script lang="ts">
  import { MOST_REPLIES } from '$lib/lab/dummy/settings';
  import type { Rival } from '../rival.svelte';

  const { rival, count, onpick }: { rival: Rival; count: number; onpick: (choice: Choice) => void } =
    $props();

  /** A longer list is only made once it is about to be opened. */
  const MOST_KEPT_READY = 100;

  let isWanted = $state(false);
  const moves = $derived(rival.character.actions);
  const isListed = $derived(isWanted || moves.length + rival.slots.length <= MOST_KEPT_READY);

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const choice: Choice = JSON.parse(select.value);
    select.selectedIndex = 0;
    onpick(choice);
  }

  /** On a closed list these keys would pick the option that they pass first. */
  function openByKey(event: KeyboardEvent & { currentTarget: HTMLSelectElement }) {
    if (!/^(Arrow|Page|Home$|End$)/.test(event.key) || !('showPicker' in event.currentTarget)) return;
    event.preventDefault();
    event.currentTarget.showPicker();
  }
</script>

<select
  disabled={count >= MOST_REPLIES}
  onchange={pick}
  onkeydown={openByKey}
  onfocus={() => (isWanted = true)}
  onpointerdown={() => (isWanted = true)}
>
  <option hidden>{count > 0 ? 'Add another…' : 'None'}</option>
  <option value={JSON.stringify({ notation: '' })}>Type notation…</option>
  {#if isListed}
    {#if rival.slots.length > 0}
      <optgroup label="Slots">
        {#each rival.slots as slot (slot.id)}
          <option value={JSON.stringify({ slot: slot.id })}>{slot.name}</option>
        {/each}
      </optgroup>
    {/if}
    <optgroup label="Moves">
      {#each moves as { notation, move }, index (index)}
        <option value={JSON.stringify({ notation })}>{notation} · {move}</option>
      {/each}
    </optgroup>
  {/if}
</select>

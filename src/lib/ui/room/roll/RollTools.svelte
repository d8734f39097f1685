<script lang="ts">
  import { PLAYERS } from '$lib/game/player';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Pencil from '@lucide/svelte/icons/pencil';
  import TextCursor from '@lucide/svelte/icons/text-cursor';
  import Menu from '../../common/Menu.svelte';
  import { ACTIONS } from '../actions';
  import type { Room } from '../room.svelte';
  import { menuOf } from './commands';
  import type { RollEditor } from './editor.svelte';

  const { room, editor }: { room: Room; editor: RollEditor } = $props();

  const TOOLS = [
    { tool: 'draw', label: 'Draw', hint: 'drag a press to move it, or its end to resize it', Icon: Pencil },
    { tool: 'erase', label: 'Erase', hint: 'or drag with the right button', Icon: Eraser },
    { tool: 'select', label: 'Select', hint: 'or drag with Shift', Icon: TextCursor },
  ] as const;

  const isOpen = $derived(room.switches.isOn('roll'));
</script>

<button class="button quiet" aria-expanded={isOpen} onclick={() => ACTIONS.roll(room)}>
  {#if isOpen}<ChevronDown />{:else}<ChevronRight />{/if} Inputs
</button>
{#if isOpen}
  <div role="group" aria-label="Whose inputs">
    {#each PLAYERS as player (player)}
      <button
        class="button quiet"
        aria-pressed={editor.player === player}
        onclick={() => (editor.player = player)}
      >
        <span>{room.names[player]}</span>
      </button>
    {/each}
  </div>
  <div role="group" aria-label="Tool">
    {#each TOOLS as { tool, label, hint, Icon } (tool)}
      <button
        class="button quiet icon"
        aria-label={label}
        title="{label} ({hint})"
        aria-pressed={editor.tool === tool}
        onclick={() => (editor.tool = tool)}
      >
        <Icon />
      </button>
    {/each}
  </div>
  <Menu class="button quiet" items={menuOf(editor)}>Edit <ChevronDown /></Menu>
{/if}

<style>
  div {
    display: flex;
  }

  span {
    max-width: 72px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>

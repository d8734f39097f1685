<!-- @component The boxes and the root motion of the tick that is shown, as numbers. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { TickBox } from '$lib/workshop/edit/foitin/boxes';
  import { keyOf } from '$lib/workshop/edit/foitin/ranges';
  import MarkCard from '../easel/MarkCard.svelte';
  import TextField from '../form/TextField.svelte';
  import type { FoitinEditor } from './editor.svelte';

  const { editor }: { editor: FoitinEditor } = $props();

  const SIDES = ['x', 'y', 'w', 'h'] as const;

  const { marks } = $derived(editor.layer);
  const usesDefault = $derived(marks.some(({ kind, range }) => kind === 'hurt' && !range));

  function noteOn({ range }: TickBox): string {
    if (range) return `${range.from === range.to ? 'tick' : 'ticks'} ${keyOf(range)}`;
    return editor.file.hurtboxes?.default ? 'the move’s default' : 'from idle';
  }
</script>

<div class="panel">
  <div class="buttons">
    {#each editor.tools as { id, label } (id)}
      <button class="button" aria-label="Add {label}" onclick={() => editor.add(id, editor.newBox)}>
        <Plus />
        {label}
      </button>
    {/each}
  </div>
  {#each marks as mark (mark.id)}
    <MarkCard subject={editor} {mark} note={noteOn(mark)}>
      <div class="sides">
        {#each SIDES as side (side)}
          <TextField
            label={side}
            schema={{ type: 'number' }}
            value={mark.rect[side]}
            isCompact
            isRequired
            onedit={(value, gesture) => editor.reshape(mark.id, { [side]: value }, gesture)}
          />
        {/each}
      </div>
    </MarkCard>
  {:else}
    <p class="muted">There are no boxes on this tick.</p>
  {/each}
  <button class="button" disabled={usesDefault} onclick={() => editor.useDefaultHurtboxes()}>
    Use the default hurtboxes here
  </button>
  <TextField
    label="Step on tick {editor.tick}"
    schema={{ type: 'number', description: 'Root motion: pixels forward on this tick.' }}
    value={editor.file.root_motion?.[editor.tick - 1]}
    onedit={(value, gesture) => editor.setRootMotion(Number(value ?? 0), gesture)}
  />
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .buttons,
  .sides {
    display: flex;
    gap: 6px;
  }

  .buttons .button {
    flex: 1;
  }

  .sides {
    padding-right: 4px;
  }
</style>

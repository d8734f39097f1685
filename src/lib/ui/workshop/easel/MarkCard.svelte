<!-- @component The fields of one box or point, in step with the easel's selection. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { Mark, Subject } from './subject';

  interface Props {
    subject: Subject;
    mark: Mark;
    note: string;
    children: Snippet;
  }

  const { subject, mark, note, children }: Props = $props();

  const isSelected = $derived(subject.selected === mark.id);
</script>

<div
  role="group"
  aria-label={mark.id}
  class={['mark', { selected: isSelected }]}
  style:--color={mark.color}
  onfocusin={() => (subject.selected = mark.id)}
>
  <div class="title">
    <h3>{mark.id}</h3>
    <span class="muted">{note}</span>
    <button class="button quiet icon" aria-label="Remove {mark.id}" onclick={() => subject.remove(mark.id)}>
      <Trash />
    </button>
  </div>
  {@render children()}
</div>

<style>
  .mark {
    padding: 2px 4px 8px 10px;
    border-left: 3px solid var(--color);
    border-radius: var(--radius);
    background: var(--panel);
  }

  .selected {
    box-shadow: 0 0 0 1px var(--color);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  h3 {
    font-size: inherit;
    font-weight: 600;
  }

  span {
    flex: 1;
    font-size: 12px;
  }
</style>

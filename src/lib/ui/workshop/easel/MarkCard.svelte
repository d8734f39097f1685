<!-- @component The fields of one box or point, in step with the easel's selection. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Card from '../Card.svelte';
  import type { Mark, Subject } from './subject';

  interface Props {
    subject: Subject;
    mark: Mark;
    note?: string;
    children: Snippet;
  }

  const { subject, mark, note, children }: Props = $props();
</script>

<Card
  title={mark.id}
  {note}
  color={mark.color}
  isSelected={subject.selected === mark.id}
  onselect={() => (subject.selected = mark.id)}
  onremove={() => subject.remove(mark.id)}
  {children}
/>

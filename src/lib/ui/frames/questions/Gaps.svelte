<script lang="ts">
  import { Run } from '$lib/browser/analysis';
  import type { Sheet } from '../sheet';
  import { asking, situationOf } from './asking.svelte';
  import Board from './Board.svelte';
  import Conditions from './Conditions.svelte';
  import GapReplies from './GapReplies.svelte';
  import Legend from './Legend.svelte';
  import { GAPS, leftOut } from './table';
  import { gapTable, type Asked } from './tables';

  const { sheet }: { sheet: Sheet } = $props();

  const asked: Asked = $derived([sheet.characters, situationOf(sheet.characters)]);
  const question = asking(() => new Run('strings', ...asked));
  const rows = $derived(question.run?.result?.rows ?? []);
  const sections = $derived([
    {
      heading: `${sheet.entry.name}'s blockstrings and frame traps`,
      about:
        'Each row is a blocked move, and each column the next. 0 is a true blockstring. In a gap of N, a reply with startup N trades and a faster one wins. Two circles are the earliest and the latest cancel.',
      table: gapTable(rows, asked),
      empty: 'No move is blocked here. Try a shorter distance.',
      footnote: leftOut(rows),
    },
  ]);
</script>

<Conditions {sheet} asked={0} {question} />
<Board {sheet} {sections} isRunning={question.isRunning}>
  {#snippet legend()}<Legend label="Gap, in ticks" shading={GAPS} shapes />{/snippet}
  {#snippet more(subject, viewer)}<GapReplies {sheet} {subject} {...viewer} />{/snippet}
</Board>

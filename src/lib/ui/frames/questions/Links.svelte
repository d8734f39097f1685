<script lang="ts">
  import { Run } from '$lib/browser/analysis';
  import type { Sheet } from '../sheet';
  import { asking, situationOf } from './asking.svelte';
  import Board from './Board.svelte';
  import Conditions from './Conditions.svelte';
  import Legend from './Legend.svelte';
  import { leftOut, WINDOWS } from './table';
  import { linkTable, type Asked } from './tables';

  const { sheet }: { sheet: Sheet } = $props();

  const asked: Asked = $derived([sheet.characters, situationOf(sheet.characters)]);
  const question = asking(() => new Run('links', ...asked));
  const rows = $derived(question.run?.result?.rows ?? []);
  const sections = $derived([
    {
      heading: `${sheet.entry.name}'s links and cancels`,
      about:
        'Each row is a move that hits, and each column one that combos after it. Windows leave out the input buffer.',
      table: linkTable(rows, asked),
      empty: 'No move hits here. Try a shorter distance.',
      footnote: leftOut(rows),
    },
  ]);
</script>

<Conditions {sheet} asked={0} {question} />
<Board {sheet} {sections} isRunning={question.isRunning}>
  {#snippet legend()}<Legend label="Window, in ticks" shading={WINDOWS} shapes />{/snippet}
</Board>

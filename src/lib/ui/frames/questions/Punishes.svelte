<script lang="ts">
  import { sort } from 'd3-array';
  import { frameTable } from '$lib/analysis/frame-table';
  import { Run } from '$lib/browser/analysis';
  import type { Sheet } from '../sheet';
  import { asking, situationOf } from './asking.svelte';
  import Board from './Board.svelte';
  import Conditions from './Conditions.svelte';
  import Legend from './Legend.svelte';
  import PunishCombo from './PunishCombo.svelte';
  import { leftOut, WINDOWS } from './table';
  import { punishTable, type Asked } from './tables';

  const { sheet }: { sheet: Sheet } = $props();

  /** A fraction of a second for each blocked move. Choosing a punish searches it for longer. */
  const EFFORT = 6000;

  const asked: Asked = $derived([sheet.characters, situationOf(sheet.characters)]);
  /** The most punishable are asked about first, so that no row has to move as the answers come in. */
  const moves = $derived(
    sort(frameTable(...sheet.characters), ({ onBlock }) => onBlock ?? 0).map(({ action }) =>
      sheet.character.actions.indexOf(action),
    ),
  );
  const question = asking(() => new Run('punishes', asked[0], { ...asked[1], moves, effort: EFFORT }));
  const rows = $derived(question.run?.result?.rows ?? []);
  const { isRunning } = $derived(question);
  const sections = $derived([
    {
      heading: `How ${sheet.opponent.name} punishes ${sheet.entry.name}`,
      about: 'Each row is a blocked move, and each column a reply that reaches before the attacker can act.',
      table: punishTable(rows, asked, isRunning),
      empty: 'No move is blocked here. Try a shorter distance.',
      footnote: leftOut(rows),
    },
  ]);
</script>

<Conditions {sheet} asked={1} {question} />
<Board {sheet} {sections} {isRunning}>
  {#snippet legend()}<Legend label="Window, in ticks" shading={WINDOWS} />{/snippet}
  {#snippet more(subject, viewer)}<PunishCombo {sheet} {subject} {...viewer} />{/snippet}
</Board>

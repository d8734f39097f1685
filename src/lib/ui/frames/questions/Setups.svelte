<!-- @component Meaties and safe jumps after a chosen knockdown. -->
<script lang="ts">
  import { frameTable } from '$lib/analysis/frame-table';
  import { likeliestReversal, repliesOf } from '$lib/analysis/questions';
  import { Run } from '$lib/browser/analysis';
  import type { Action } from '$lib/game/character';
  import Select from '$lib/ui/common/Select.svelte';
  import { param, visit } from '../address';
  import type { Sheet } from '../sheet';
  import { asking, situationOf } from './asking.svelte';
  import Board from './Board.svelte';
  import Conditions from './Conditions.svelte';
  import { meatyTable } from './tables';
  import { describeKnockdown } from './wording';

  const { sheet }: { sheet: Sheet } = $props();

  const [attacker, defender] = $derived(sheet.characters);
  const knockdowns = $derived(
    frameTable(attacker, defender)
      .filter((move) => move.knockdown)
      .map(({ action }) => action),
  );
  const reversals = $derived(repliesOf(defender));
  const knockdown = $derived(
    knockdowns.find(({ notation }) => notation === param('knockdown')) ?? knockdowns.at(0),
  );
  const reversal = $derived(
    reversals.find(({ notation }) => notation === param('reversal')) ?? likeliestReversal(defender, attacker),
  );

  const question = asking(() => {
    if (!knockdown) return null;
    return new Run('wakeups', sheet.characters, {
      ...situationOf(sheet.characters),
      knockdown: attacker.actions.indexOf(knockdown),
      reversal: reversal && defender.actions.indexOf(reversal),
    });
  });
  const found = $derived(question.run?.result);
  const sections = $derived([
    {
      heading: `Safe jumps${reversal ? ` against ${reversal.notation}` : ''}`,
      about: `${found ? describeKnockdown(found) : ''} These jump-ins land as the opponent rises, and the reversal cannot hit them. An 8 marks a jump straight up.`,
      table: meatyTable('Safe jumps', found?.safeJumps ?? [], reversal?.notation),
      empty: 'No jump-in is both meaty and safe here. Try another knockdown, or a slower reversal.',
    },
    {
      heading: `Meaties after ${knockdown?.notation}`,
      about:
        'A meaty lands on the first tick on which the opponent can be hit. Moves in brackets whiff, to keep time.',
      table: meatyTable('Meaties', found?.meaties ?? [], reversal?.notation),
      empty: 'Nothing can be there in time. Try the corner, or another knockdown.',
    },
  ]);

  const optionsOf = (actions: Action[]) =>
    actions.map(({ notation, move }) => ({ value: notation, label: `${notation} · ${move}` }));
</script>

{#snippet choice(name: 'knockdown' | 'reversal', label: string, actions: Action[], chosen: Action)}
  <label>
    {label}
    <Select
      value={chosen.notation}
      options={optionsOf(actions)}
      onchange={(notation) => visit({ [name]: notation }, { replaceState: true })}
    />
  </label>
{/snippet}

{#if knockdown}
  <Conditions {sheet} asked={0} {question}>
    {@render choice('knockdown', 'Knockdown', knockdowns, knockdown)}
    {#if reversal}{@render choice('reversal', 'Reversal', reversals, reversal)}{/if}
  </Conditions>
  <Board {sheet} {sections} isRunning={question.isRunning} />
{:else}
  <p class="card notice muted">None of {sheet.entry.name}'s moves knocks down.</p>
{/if}

<!-- @component How to read the table. -->
<script lang="ts">
  import type { Sheet } from './sheet';

  const { sheet }: { sheet: Sheet } = $props();

  /** Each is explained only where an input has it. */
  const MARKS: [pattern: RegExp, mark: string, meaning: string][] = [
    [/^\d/, '236', 'directions as on a number pad'],
    [/^(j\.)?\[\d\]/, '[4]', 'hold to charge'],
    [/^j\./, 'j.', 'in a jump'],
    [/^>>/, '>>', 'running'],
    [/^A2$/, 'A2', 'the other punch, picked at random'],
    [/^sA$/, 'sA', 'the super punch'],
    [/^D[>^v][AJ]\+/, '+A', 'a press during the move before it'],
    [/@\d+/, '@', 'the frame that the press leads to'],
    [/^grab /, 'grab', 'holding a dizzy opponent'],
    [/^weapon /, 'weapon', 'holding a light one'],
    [/^ball /, 'ball', 'holding one made to be thrown'],
    [/^heavy /, 'heavy', 'carrying a heavy one'],
  ];

  const { tickRate } = $derived(sheet.character.ruleset);
  const marks = $derived(MARKS.filter(([pattern]) => sheet.moves.some(({ input }) => pattern.test(input))));
</script>

<aside class="muted" aria-label="How the figures are counted">
  <p>
    <b>Startup</b> includes the first active tick: a move with startup 6 can hit on its 6th tick. There are {tickRate}
    ticks a second, and hitstop is never counted.
  </p>
  <p>
    <b>Advantage</b> is how many ticks sooner the attacker can act. A move that is -8 on block is punished by
    startup 8 or less. <b>KD</b> counts until the opponent has risen.
  </p>
  <p>
    <b>Every figure is measured</b> by playing the move, away from the walls, at the distance where it lands
    soonest.
    <b>Reach</b> is the furthest apart the fighters can start, in pixels.
  </p>
  {#if marks.length > 0}
    <ul aria-label="Inputs">
      {#each marks as [, mark, meaning] (mark)}<li><b class="mono">{mark}</b> {meaning}</li>{/each}
    </ul>
  {/if}
</aside>

<style>
  aside {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: 8px 28px;
    font-size: 12px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 2px 18px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  b {
    color: var(--soft);
    font-weight: 600;
  }
</style>

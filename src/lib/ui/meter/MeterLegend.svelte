<script lang="ts">
  import { PHASES } from '$lib/game/ruleset';
  import type { MeterCell } from '$lib/lab/meter';
  import MeterCells from './MeterCells.svelte';
  import { PHASE_STYLES } from './phases';
  import { tickScale } from './scale';
  import { ROW_HEIGHT } from './shapes';

  const WIDTH = 11;
  /** A swatch is the top of a cell, where its marks are. */
  const HEIGHT = 15;
  const x = tickScale({ from: 1, to: 1 }, WIDTH);
  const plain: MeterCell = { tick: 1, phase: 'free', frozen: false, invulnerable: false };

  const ENTRIES: { label: string; cell: MeterCell }[] = [
    ...PHASES.filter((phase) => phase !== 'free')
      .sort((a, b) => Number(a === 'movement') - Number(b === 'movement'))
      .map((phase) => ({ label: PHASE_STYLES[phase].label, cell: { ...plain, phase } })),
    { label: 'hitstop', cell: { ...plain, phase: 'hitstun', frozen: true } },
    { label: 'invulnerable', cell: { ...plain, invulnerable: true } },
  ];
</script>

<div class="legend">
  <ul aria-label="Frame meter legend">
    {#each ENTRIES as { label, cell } (label)}
      <li>
        <svg
          width={WIDTH}
          height={HEIGHT}
          viewBox="0 {cell.frozen ? (ROW_HEIGHT - HEIGHT) / 2 : 0} {WIDTH} {HEIGHT}"
          aria-hidden="true"
        >
          <MeterCells row={{ cells: [cell], runs: [], moves: [] }} {x} />
        </svg>
        {label}
      </li>
    {/each}
  </ul>
  <p>
    A move's startup includes its first active tick, so it is one more than its startup cells. Hitstop is
    never counted.
  </p>
</div>

<style>
  .legend {
    display: grid;
    gap: 3px;
    color: var(--muted);
    font-size: 11px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }
</style>

<script lang="ts">
  import { COUNTING, LEGEND, paintSwatch, SWATCH } from './paint/legend';
  import { drawing } from './paint/svg-brush';
</script>

<div class="legend">
  <ul aria-label="Frame meter legend">
    {#each LEGEND as { label, cell } (label)}
      <li>
        <svg {...SWATCH} aria-hidden="true" {@attach drawing((brush) => paintSwatch(brush, cell))}></svg>
        {label}
      </li>
    {/each}
  </ul>
  <p>{COUNTING}</p>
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

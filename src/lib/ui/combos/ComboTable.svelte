<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { resolve } from '$app/paths';
  import type { Pathname } from '$app/types';
  import { describeEnding, describeWindows } from '$lib/analysis/search/wording';
  import type { PlainCombo } from '$lib/browser/analysis';
  import '../frames/table.css';
  import Notation from './Notation.svelte';

  interface Props {
    combos: readonly PlainCombo[];
    shown: PlainCombo;
    /** The link that opens a combo in the room. */
    linkOf: (combo: PlainCombo) => Pathname;
    onchoose: (combo: PlainCombo) => void;
  }

  const { combos, shown, linkOf, onchoose }: Props = $props();
</script>

<div class="card table-card">
  <table class="figure-table" aria-label="Combos">
    <thead>
      <tr class="eyebrow">
        <th class="numeric extra">#</th>
        <th>Combo</th>
        <th class="numeric">Damage</th>
        <th class="numeric extra">Hits</th>
        <th class="numeric extra">Carry</th>
        <th class="numeric extra">After</th>
        <th class="numeric"><abbr title="Each window adds 10 divided by its ticks">Difficulty</abbr></th>
        <th class="windows">Windows</th>
        <th><span class="visually-hidden">Open</span></th>
      </tr>
    </thead>
    <tbody>
      {#each combos as combo, index (index)}
        <tr class={{ shown: combo === shown }}>
          <td class="numeric extra muted">{index + 1}</td>
          <th scope="row">
            <button aria-pressed={combo === shown} onclick={() => onchoose(combo)}>
              <Notation {combo} />
            </button>
          </th>
          <td class="numeric">{combo.loop === null ? combo.damage : '∞'}</td>
          <td class="numeric extra">{combo.loop === null ? combo.hits : '∞'}</td>
          <td class="numeric extra">{combo.carry}</td>
          <td class="numeric extra">{describeEnding(combo)}</td>
          <td class="numeric">{combo.difficulty.toFixed(1)}</td>
          <td class="windows muted">{describeWindows(combo)}</td>
          <td class="open">
            <a
              class="button quiet icon"
              href={resolve(linkOf(combo))}
              aria-label="Open {combo.notation} in the room"
              title="Open in the room"
            >
              <Play />
            </a>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  table {
    --row-height: 35px;
  }

  tbody th,
  .windows {
    white-space: normal;
  }

  td {
    font-family: var(--mono);
  }

  abbr {
    text-decoration: none;
  }

  .numeric {
    width: 0;
  }

  .windows {
    width: 17%;
    padding-left: 22px;
    font-size: 12px;
  }

  th.windows {
    font-size: inherit;
  }

  .open {
    width: 0;
    padding: 0 6px 0 0;
  }

  button {
    width: 100%;
    padding: 6px 0;
    border: 0;
    background: none;
    outline-offset: -2px;
    text-align: left;
    cursor: pointer;
  }

  .shown button {
    color: var(--accent);
  }

  /* The card has the other figures of whichever row is chosen. */
  @media (max-width: 1100px) {
    .windows {
      display: none;
    }
  }

  @media (max-width: 620px) {
    .extra {
      display: none;
    }
  }
</style>

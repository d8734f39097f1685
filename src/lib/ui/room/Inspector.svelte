<!-- @component The counters behind both fighters, on the tick shown. -->
<script lang="ts">
  import type { Pair } from '$lib/game/player';
  import type { FighterView } from '$lib/game/scene';

  const { fighters, names }: { fighters: Pair<FighterView>; names: Pair<string> } = $props();

  const rounded = (value: number) => Math.round(value * 100) / 100;

  function factsOf({ move, frame, x, y, z, details }: FighterView) {
    const position = [x, y, z].map(rounded).join(', ');
    const common = Object.entries({ move, frame, 'x, y, z': position });
    return new Map([...common, ...details.map(({ label, value }) => [label.toLowerCase(), value] as const)]);
  }

  const facts = $derived(fighters.map(factsOf));
  const labels = $derived([...new Set(facts.flatMap((each) => [...each.keys()]))]);
</script>

<section class="card" aria-label="Inspector">
  <table>
    <thead>
      <tr>
        <th scope="col" class="eyebrow">Inspector</th>{#each names as name, player (player)}<th scope="col">
            {name}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each labels as label (label)}
        <tr>
          <th scope="row" class="muted">{label}</th>
          {#each facts as each, player (player)}<td class="mono">{each.get(label)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    flex: none;
    padding: 8px 12px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 11px;
  }

  th,
  td {
    padding: 0 4px 0 0;
    overflow: hidden;
    font-weight: 400;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th:first-child {
    width: 76px;
  }
</style>

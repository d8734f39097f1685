<!-- @component A table of findings. It is one stop for the Tab key, and the arrows move within it. -->
<script lang="ts" generics="Subject">
  import { bisectRight, cumsum, greatest, range } from 'd3-array';
  import { flushSync } from 'svelte';
  import LongTable from '../LongTable.svelte';
  import { stepFrom, type Place } from './stepping';
  import { isWide, SHADES, type Column, type Finding, type Row, type Table } from './table';

  interface Props {
    table: Table<Subject>;
    chosen: string | undefined;
    onchoose: (finding: Finding<Subject>, row: Row<Subject>) => void;
  }

  const { table, chosen, onchoose }: Props = $props();

  /** In pixels: drawn beyond each edge; the most that the rows' headings take; a finding; a heading's letter. */
  const SPARE = 60;
  const HEADINGS = 230;
  const FINDING = 28;
  const LETTER = 6.7;

  let long: LongTable;
  let scroller = $state<HTMLElement>();
  let top = $state(0);
  let left = $state(0);
  let width = $state(0);

  const widthOf = ({ kind, label, most = 1 }: Column): number =>
    kind === 'move'
      ? Math.ceil(Math.max(Math.min(label.length * LETTER + 9, HEADINGS), most * FINDING + 3))
      : { figure: 90, text: 250 }[kind];

  /** Where each column starts, and then where the last one ends. */
  const edges = $derived([0, ...cumsum(table.columns, widthOf)]);
  const from = $derived(isWide(table) ? Math.max(0, bisectRight(edges, left - SPARE) - 1) : 0);
  const to = $derived(
    Math.min(isWide(table) ? bisectRight(edges, left + width) : Infinity, table.columns.length),
  );
  const drawn = $derived(range(from, to));
  const longest = $derived(greatest(table.rows, ({ heading }) => heading.length)?.heading);

  const buttonFor = (id: string | undefined) =>
    [...scroller!.querySelectorAll('button')].find(({ value }) => value === id);

  /** The way in for the Tab key: the finding last focused or chosen if it is drawn, and otherwise the first that is. */
  let tabStop = $state<string>();
  let focused = $state<string>();
  $effect(() => {
    void [table, drawn, top];
    tabStop = (buttonFor(focused) ?? buttonFor(chosen) ?? scroller!.querySelector('button'))?.value;
  });

  function moveByKey(event: KeyboardEvent, place: Place) {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const next = stepFrom(table, place, event.key);
    if (!next) return;
    if (next.column < from || next.column >= to) scroller!.scrollLeft = edges[next.column] - width / 3;
    long.reveal(next.row);
    flushSync();
    buttonFor(next.id)?.focus();
  }
</script>

{#snippet gap(pixels: number)}
  {#if pixels > 0}<td class="gap" aria-hidden="true" style:min-width="{pixels}px"></td>{/if}
{/snippet}

<LongTable
  label={table.label}
  count={table.rows.length}
  columnCount={table.columns.length + 1}
  bind:this={long}
  bind:scroller
  bind:top
  bind:left
  bind:width
>
  {#snippet head()}
    <th scope="col" class="eyebrow first" aria-colindex={1} data-longest={longest}>{table.corner}</th>
    {@render gap(edges[from])}
    {#each drawn as index (index)}
      {const column = $derived(table.columns[index])}
      <th
        scope="col"
        class={[column.kind, column.kind === 'move' ? 'mono' : 'eyebrow']}
        style:min-width={isWide(table) ? `${widthOf(column)}px` : undefined}
        title={column.title}
        aria-colindex={index + 2}
      >
        {column.label}
      </th>
    {/each}
    {@render gap(edges.at(-1)! - edges[to])}
  {/snippet}
  {#snippet row(rowIndex)}
    {const line = $derived(table.rows[rowIndex])}
    <th scope="row" class="mono first" title={line.title} aria-colindex={1}>{line.heading}</th>
    {@render gap(edges[from])}
    {#each drawn as column (column)}
      {const cell = $derived(line.cell(column))}
      <td class={table.columns[column].kind} aria-colindex={column + 2}>
        {#if typeof cell === 'string'}
          <span class="muted">{cell}</span>
        {:else if cell.length > 0}
          <div>
            {#each cell as finding, nth (nth)}
              {const shade = $derived(finding.shade === undefined ? undefined : SHADES[finding.shade])}
              <!-- Derived, so that a new choice redraws two buttons and not all of them. -->
              {const isChosen = $derived(finding.id === chosen)}
              {const isTabStop = $derived(finding.id === tabStop)}
              <button
                class={['mono', finding.tone, { shaded: shade, cancel: finding.isCancel }]}
                style:background={shade?.fill}
                style:color={shade?.ink}
                value={finding.id}
                title={finding.title}
                aria-label="{finding.title}: {finding.text}"
                aria-pressed={isChosen}
                tabindex={isTabStop ? 0 : -1}
                onfocus={() => (focused = finding.id)}
                onclick={() => onchoose(finding, line)}
                onkeydown={(event) => moveByKey(event, { row: rowIndex, column, nth })}
              >
                {finding.text}
              </button>
            {/each}
          </div>
        {/if}
      </td>
    {/each}
    {@render gap(edges.at(-1)! - edges[to])}
  {/snippet}
</LongTable>

<style>
  .gap {
    max-width: none;
    padding: 0;
  }

  td {
    max-width: none;
    overflow: visible;
  }

  th.mono {
    color: var(--soft);
    font-weight: 400;
  }

  th[scope='row'] {
    color: var(--text);
  }

  .first {
    padding-left: 2px;
  }

  .figure {
    font-family: var(--mono);
    text-align: right;
  }

  th.figure {
    font-family: inherit;
  }

  .figure div {
    justify-content: flex-end;
  }

  :is(th, td).move {
    padding-inline: 1px;
    text-align: center;
  }

  td.move,
  td.move + td {
    border-left: 1px solid var(--line);
  }

  th.move {
    padding-inline: 4px;
    font-size: 11px;
  }

  div {
    display: flex;
    gap: 1px;
  }

  .move div {
    justify-content: center;
    min-width: 26px;
  }

  .figure + .text {
    padding-left: 24px;
  }

  td > span {
    padding: 0 4px;
  }

  button {
    min-width: 26px;
    max-width: min(210px, 34vw);
    height: 26px;
    padding: 0 4px;
    border: 0;
    border-radius: 3px;
    background: none;
    white-space: pre;
    cursor: pointer;
  }

  .text button {
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 12px;
  }

  .shaded {
    flex: 1;
    max-width: 64px;
    font-size: 12px;
  }

  .cancel {
    flex: none;
    border-radius: 13px;
  }

  button:hover {
    box-shadow: 0 0 0 1px var(--soft);
  }

  button[aria-pressed='true'] {
    position: relative;
    box-shadow:
      0 0 0 1px var(--bg) inset,
      0 0 0 2px white;
  }

  @media (forced-colors: active) {
    .shaded {
      border: 1px solid;
    }
  }
</style>

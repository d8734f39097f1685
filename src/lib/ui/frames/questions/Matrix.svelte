<!-- @component A table of findings. It is one stop for the Tab key, and the arrows move within it. -->
<script lang="ts" generics="Subject">
  import { SHADES, type Finding, type Table } from './table';
  import '../table.css';

  interface Props {
    table: Table<Subject>;
    chosen: string | undefined;
    onchoose: (finding: Finding<Subject>) => void;
  }

  const { table, chosen, onchoose }: Props = $props();

  const ids = $derived(
    table.rows
      .flatMap(({ cells }) => cells.flat())
      .flatMap((cell) => (typeof cell === 'string' ? [] : cell.id)),
  );
  const tabStop = $derived(chosen !== undefined && ids.includes(chosen) ? chosen : ids[0]);

  function moveByKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const { key, currentTarget: button } = event;
    if (!key.startsWith('Arrow')) return;
    event.preventDefault();
    const { cellIndex, parentElement: row } = button.closest('td')!;
    const line =
      key === 'ArrowLeft' || key === 'ArrowRight'
        ? [...row!.querySelectorAll('button')]
        : [
            ...button
              .closest('tbody')!
              .querySelectorAll<HTMLElement>(`td:nth-child(${cellIndex + 1}) button`),
          ];
    line[line.indexOf(button) + (key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1)]?.focus();
  }
</script>

<div class="scroller">
  <table class="figure-table pinned" aria-label={table.label}>
    <thead>
      <tr>
        <th scope="col" class="eyebrow">{table.corner}</th>
        {#each table.columns as { label, title, kind }, index (index)}
          <th scope="col" class={[kind, kind === 'move' ? 'mono' : 'eyebrow']} {title}>
            {label}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as { heading, title, cells }, row (row)}
        <tr>
          <th scope="row" class="mono" {title}>{heading}</th>
          {#each cells as cell, index (index)}
            <td class={table.columns[index].kind}>
              {#if typeof cell === 'string'}
                <span class="muted">{cell}</span>
              {:else}
                <div>
                  {#each cell as finding (finding.id)}
                    {const shade = $derived(finding.shade === undefined ? undefined : SHADES[finding.shade])}
                    <button
                      class={['mono', finding.tone, { shaded: shade, cancel: finding.isCancel }]}
                      style:background={shade?.fill}
                      style:color={shade?.ink}
                      title={finding.title}
                      aria-label="{finding.title}: {finding.text}"
                      aria-pressed={finding.id === chosen}
                      tabindex={finding.id === tabStop ? 0 : -1}
                      onclick={() => onchoose(finding)}
                      onkeydown={moveByKey}
                    >
                      {finding.text}
                    </button>
                  {/each}
                </div>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  thead th {
    padding-bottom: 6px;
    vertical-align: bottom;
  }

  th.mono {
    color: var(--soft);
    font-weight: 400;
  }

  tbody th.mono {
    color: var(--text);
  }

  tr > :first-child {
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

  div:not(.scroller) {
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
    max-width: 260px;
    height: 26px;
    padding: 0 4px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: none;
    text-overflow: ellipsis;
    white-space: pre;
    cursor: pointer;
  }

  .text button {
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

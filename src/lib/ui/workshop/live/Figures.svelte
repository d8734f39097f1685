<!-- @component The open move's figures and links, measured on the draft, beside what they were before any edit. -->
<script lang="ts">
  import { COLUMNS, NO_FIGURE } from '$lib/analysis/columns';
  import { moveData, type MoveData } from '$lib/analysis/frame-table';
  import { Timeline } from '$lib/lab/timeline';
  import { linksInto, type Link } from '../../room/links-into';
  import type { Live } from './live.svelte';

  const { live }: { live: Live } = $props();

  const SHOWN = ['startup', 'active', 'recovery', 'damage', 'onHit', 'onBlock'];
  const columns = COLUMNS.filter(({ key }) => SHOWN.includes(key));

  function linksOf(row: MoveData | undefined): Link[] {
    const timeline = row?.takes.hit && new Timeline(row.takes.hit);
    const hit = timeline?.hits.at(-1);
    return timeline && hit ? linksInto(timeline, hit) : [];
  }

  const { action, figures } = $derived(live);
  const before = $derived.by(() => {
    const { original } = live.draft;
    const same = original.actions.find(({ notation }) => notation === action?.notation);
    return same && moveData(original, same);
  });
  const links = $derived(linksOf(figures));
  const oldLinks = $derived(linksOf(before));
  const isAmong = (list: Link[], { notation }: Link) => list.some((link) => link.notation === notation);
  const lost = $derived(oldLinks.filter((link) => !isAmong(links, link)));
</script>

<section class="card" aria-label="Figures">
  <h2>
    {#if action}<code>{action.notation}</code> {action.move.replaceAll('_', ' ')}{:else}No attacks yet{/if}
  </h2>
  <dl>
    {#each columns as { key, label, show } (key)}
      {const now = $derived(figures ? show(figures) : NO_FIGURE)}
      {const sign = $derived(key.startsWith('on') ? Math.sign(Number(figures?.[key])) : 0)}
      <div>
        <dt>
          <span>{label.toLowerCase()}</span>
          {#if before && show(before) !== now}<span class="was">was {show(before)}</span>{/if}
        </dt>
        <dd class={{ good: sign > 0, bad: sign < 0 }}>{now}</dd>
      </div>
    {/each}
  </dl>
  <p>
    {#if links.length > 0}
      Links into
      {#each links as link, index (link.notation)}
        <span class={['link', { good: before && !isAmong(oldLinks, link) }]}>
          {link.notation} ({link.window}{index ? '' : '-tick window'}){index < links.length - 1 ? ', ' : '.'}
        </span>
      {/each}
    {:else if action}
      Links into nothing.
    {/if}
    {#if lost.length > 0}
      <span class="bad">No longer into {lost.map(({ notation }) => notation).join(', ')}.</span>
    {/if}
  </p>
</section>

<style>
  section {
    flex: none;
    padding: 10px 12px;
  }

  h2 {
    overflow: hidden;
    font-size: inherit;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  code {
    margin-right: 3px;
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(74px, auto) repeat(2, minmax(90px, auto));
    gap: 2px 6px;
    margin: 4px 0 6px;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    color: var(--muted);
    font-size: 11px;
    white-space: nowrap;
  }

  dd {
    margin: 0;
    overflow: hidden;
    font: 20px / 1.4 var(--mono);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .link {
    display: inline-block;
    margin-right: 0.3em;
  }

  .was {
    color: var(--accent);
  }

  /* The card keeps its height, so that the fields under it hold still. */
  p {
    min-height: 2lh;
    color: var(--soft);
    font-size: 12px;
  }
</style>

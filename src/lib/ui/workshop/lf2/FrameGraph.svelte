<!-- @component Where `next` and the `hit_*` tags lead. A frame is opened by a press on it. -->
<script lang="ts">
  import { index, least } from 'd3-array';
  import { ARROWS } from '../easel/geometry';
  import type { Lf2Editor } from './editor.svelte';
  import { layOut, NODE, type GraphNode } from './layout';

  const { editor }: { editor: Lf2Editor } = $props();

  const ROW_WEIGHT = 10;

  const id = $props.id();
  const { nodes, links, width, height } = $derived(layOut(editor.exits, editor.root));
  const current = $derived(editor.frame.number);
  /** Every standing frame has the same tags, so those that cross the tree are drawn for the open frame only. */
  const shown = $derived(links.filter(({ exit, isCrossing }) => !isCrossing || exit.from === current));

  /** The graph is one stop for Tab. */
  const stop = $derived(nodes.some(({ at }) => at === current) ? current : editor.root);
  const frames = $derived(index(editor.object.frames, ({ number }) => number));

  /** Left and right follow a chain, and up and down go to the nearest frame of another row. */
  function moveByKey(event: KeyboardEvent, from: GraphNode) {
    const [dx, dy] = ARROWS.get(event.key) ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    const ahead = nodes.filter(
      ({ at, isRepeat, x, y }) =>
        typeof at === 'number' && !isRepeat && (x - from.x) * dx + (y - from.y) * dy > 0,
    );
    const next = least(ahead, ({ x, y }) => Math.abs(x - from.x) + ROW_WEIGHT * Math.abs(y - from.y));
    if (!next) return;
    editor.show(next.at as number);
    document.getElementById(`${id}-${next.at}`)!.focus();
  }
</script>

<section aria-label="Graph of frames" style:--width="{NODE.width}px" style:--height="{NODE.height}px">
  <svg {width} {height} aria-hidden="true">
    <marker {id} viewBox="0 0 6 6" refX="6" refY="3" markerWidth="5" markerHeight="5" orient="auto">
      <path d="M0 0L6 3L0 6z" />
    </marker>
    {#each shown as { exit, path, isCrossing, to }, place (place)}
      <g class={{ tag: exit.field !== 'next', crossing: isCrossing, own: exit.from === current }}>
        <path d={path} marker-end="url(#{id})" />
        {#if exit.field !== 'next'}
          <text
            class="mono"
            x={isCrossing ? to.x : to.x - 8}
            y={to.y - (isCrossing ? NODE.height / 2 + 3 : 5)}
            text-anchor="end"
          >
            {exit.field}
          </text>
        {/if}
      </g>
    {/each}
  </svg>
  {#each nodes as node, place (place)}
    {const { at, isRepeat, x, y } = $derived(node)}
    {#if isRepeat}
      <span class="node muted" style:translate="{x}px {y}px">to {at}</span>
    {:else if typeof at === 'number'}
      {const frame = $derived(frames.get(at)!)}
      {const exits = $derived(editor.exits.get(at)!.map(({ field, to }) => `${field} ${to}`))}
      <button
        id="{id}-{at}"
        tabindex={at === stop ? 0 : -1}
        onkeydown={(event) => moveByKey(event, node)}
        class={['node mono', { strikes: frame.itr.length > 0 || frame.opoint }]}
        style:translate="{x}px {y}px"
        title={frame.name}
        aria-label="Frame {at}: {[frame.name, ...exits].join(', ')}"
        aria-current={at === current}
        onclick={() => editor.show(at)}
      >
        {at}
      </button>
    {:else}
      <span class={['node', at === 'absent' ? 'bad' : 'muted']} style:translate="{x}px {y}px">{at}</span>
    {/if}
  {/each}
</section>

<style>
  section {
    position: relative;
    height: clamp(120px, 21vh, 260px);
    overflow: auto;
    border-radius: 8px;
    background: var(--panel);
    font-size: 12px;
  }

  svg {
    display: block;
  }

  g {
    color: #6d7893;
  }

  .tag {
    color: var(--good);
  }

  .own {
    color: var(--accent);
  }

  g path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.3;
  }

  .crossing path {
    stroke-dasharray: 3 3;
  }

  marker path {
    fill: var(--soft);
  }

  text {
    fill: currentColor;
    font-size: 10px;
  }

  .node {
    position: absolute;
    top: calc(var(--height) / -2);
    left: 0;
    display: grid;
    place-items: center;
    width: var(--width);
    height: var(--height);
    padding: 0;
    border: 1px dashed var(--line-strong);
    border-radius: 13px;
  }

  button.node {
    border-style: solid;
    border-radius: var(--radius);
    background: var(--raised);
    cursor: pointer;
  }

  button.node:hover {
    background: var(--hover);
  }

  .strikes {
    box-shadow: 0 -3px var(--active) inset;
  }

  button.node[aria-current='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>

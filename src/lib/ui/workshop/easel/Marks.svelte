<!-- @component An easel's boxes and points. It places them by the easel's `--x`, `--y` and `--scale`. -->
<script lang="ts">
  import type { Rect } from '$lib/game/scene';
  import { GRIPS, WHOLE } from './geometry';
  import type { Hand } from './hand.svelte';
  import type { Mark, Subject } from './subject';

  const { subject, hand }: { subject: Subject; hand: Hand } = $props();

  const areaOf = ({ rect }: Mark) => rect.w * rect.h;

  const { marks } = $derived(subject.layer);
  /** Under the selected one, small ones lie on top, so that each can be reached. */
  const stacked = $derived(marks.toSorted((a, b) => areaOf(b) - areaOf(a)));
  const selected = $derived(marks.find(({ id }) => id === subject.selected));

  const placed = ({ x, y, w, h }: Rect, color: string) =>
    `--left: ${x}px; --top: ${y}px; --w: ${Math.max(0, w)}px; --h: ${Math.max(0, h)}px; --color: ${color}`;

  const described = ({ id, rect: { x, y, w, h }, isPoint }: Mark) =>
    isPoint ? `${id} at ${x}, ${y}` : `${id} at ${x}, ${y}, ${w} by ${h}`;

  const cursorOf = ([x, y]: readonly number[]) => (x && y ? (x === y ? 'nwse' : 'nesw') : x ? 'ew' : 'ns');
</script>

<div class={{ drawing: hand.tool }}>
  {#each marks as mark (mark.id)}
    <button
      class={['placed', { point: mark.isPoint, selected: mark === selected }]}
      style={placed(mark.rect, mark.color)}
      style:z-index={mark === selected ? marks.length : stacked.indexOf(mark)}
      title={mark.id}
      aria-label={described(mark)}
      aria-describedby="easel-keys"
      onpointerdown={(event) => hand.grab(event, mark, WHOLE)}
      onfocus={() => (subject.selected = mark.id)}
      onkeydown={(event) => hand.pressKey(event, mark)}
    ></button>
  {/each}

  {#if selected}
    <div
      class="placed grips"
      style={placed(selected.rect, selected.color)}
      style:z-index={marks.length}
      aria-hidden="true"
    >
      <span class="name">{selected.id}</span>
      {#each selected.isPoint ? [] : GRIPS as grip (grip)}
        <!-- svelte-ignore a11y_no_static_element_interactions (Shift and the arrows resize from the keyboard) -->
        <span
          class="grip"
          data-grip={grip}
          style:left="{50 + 50 * grip[0]}%"
          style:top="{50 + 50 * grip[1]}%"
          style:cursor="{cursorOf(grip)}-resize"
          onpointerdown={(event) => hand.grab(event, selected, grip)}
          onmousedown={(event) => event.preventDefault()}
        ></span>
      {/each}
    </div>
  {/if}

  {#if hand.sketch && hand.tool}<div
      class="placed sketch"
      style={placed(hand.sketch, hand.tool.color)}
    ></div>{/if}
</div>

<style>
  .placed {
    position: absolute;
    top: calc(var(--y) + var(--top) * var(--scale));
    left: calc(var(--x) + var(--left) * var(--scale));
    width: calc(var(--w) * var(--scale));
    height: calc(var(--h) * var(--scale));
    touch-action: none;
  }

  button,
  .sketch {
    padding: 0;
    border: 1.5px solid var(--color);
    background: color-mix(in srgb, var(--color) 14%, transparent);
  }

  button {
    cursor: move;
  }

  button:hover,
  .selected {
    background: color-mix(in srgb, var(--color) 30%, transparent);
  }

  button.point {
    width: 12px;
    height: 12px;
    margin: -6px;
    border: 2px solid white;
    border-radius: 50%;
    background: var(--color);
    box-shadow: 0 0 0 1px var(--bg);
  }

  .grips,
  .drawing *,
  .drawing .grip {
    pointer-events: none;
  }

  .name {
    position: absolute;
    bottom: calc(100% + 8px);
    padding: 0 5px;
    border-radius: 3px;
    background: var(--bg);
    font-size: 11px;
    white-space: nowrap;
  }

  .grip {
    position: absolute;
    box-sizing: content-box;
    width: 7px;
    height: 7px;
    /* The border makes it easier to hit than it looks. */
    border: 3px solid transparent;
    background: white padding-box;
    box-shadow: 0 0 0 1px var(--color) inset;
    translate: -50% -50%;
    pointer-events: auto;
  }

  @media (pointer: coarse) {
    .grip {
      border-width: 8px;
    }
  }
</style>

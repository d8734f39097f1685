<!-- @component One player's inputs under the frame meter, to be edited by pointer or by keyboard. -->
<script lang="ts">
  import { erase, pressAt, ticksOf } from '$lib/lab/edits';
  import { BY_DUMMY } from '$lib/lab/take';
  import type { HTMLAttributes } from 'svelte/elements';
  import { MediaQuery } from 'svelte/reactivity';
  import type { View } from '../../meter/gestures';
  import { ARROWS } from '../../meter/paint/lanes';
  import { pointedAt } from '../../meter/scale';
  import Track from '../../meter/Track.svelte';
  import { obey } from './commands';
  import { beginDrag, gripAt, type Grip, type Pointing } from './dragging';
  import type { RollEditor } from './editor.svelte';
  import { paintRoll } from './paint';

  const { editor, name, view }: { editor: RollEditor; name: string; view: View } = $props();

  const LANE_HEIGHTS = { least: 11, most: 16 };
  /** What the lanes share, so that the stage keeps its size with many buttons or in a low window. */
  const HEIGHTS = { low: 84, high: 112 };
  const EDGE_PIXELS = 5;
  const RIGHT_BUTTON = 2;
  const CURSORS: Record<Grip['does'], string> = {
    paint: 'cell',
    erase: 'crosshair',
    select: 'text',
    move: 'grab',
    'move selection': 'grab',
    'resize start': 'ew-resize',
    'resize end': 'ew-resize',
  };

  const id = $props.id();
  const isLow = new MediaQuery('max-height: 820px');
  const { playback, keys } = $derived(editor);
  const span = $derived({ from: playback.window.from, to: playback.window.to });
  const laneHeight = $derived.by(() => {
    const share = Math.floor(HEIGHTS[isLow.current ? 'low' : 'high'] / keys.length);
    return Math.min(Math.max(share, LANE_HEIGHTS.least), LANE_HEIGHTS.most);
  });
  const height = $derived(keys.length * laneHeight);
  const names = $derived(
    keys.map((key, lane) => ({ text: ARROWS[lane] ?? key.name, y: (lane + 0.5) * laneHeight })),
  );

  let cursor = $state(CURSORS.paint);
  let isFocused = $state(false);
  let drag: { reach: (tick: number) => void; tick?: number } | null = null;

  function pointing(event: MouseEvent): Pointing {
    return {
      at: Math.max(1, pointedAt(event, span)),
      lane: Math.min(Math.max(Math.floor(event.offsetY / laneHeight), 0), keys.length - 1),
      margin: (EDGE_PIXELS * ticksOf(span)) / (event.currentTarget as Element).clientWidth,
      erasing: event.button === RIGHT_BUTTON || event.altKey,
      selecting: event.shiftKey,
    };
  }

  /** Past either edge, each move of the pointer scrolls by a tick. */
  function follow(event: PointerEvent) {
    const tick = Math.min(Math.max(Math.floor(pointing(event).at), span.from - 1), span.to + 1);
    if (drag && tick !== drag.tick) drag.reach((drag.tick = tick));
  }

  function describeCursor(): string {
    const { tick, lane, key, selection } = editor;
    const word = editor.track[tick - 1];
    const state = `${keys[lane].name} ${word & key ? 'held' : 'not held'}${word & BY_DUMMY ? ', the dummy’s' : ''}`;
    return `Tick ${tick}, ${state}.${selection ? ` Ticks ${selection.from} to ${selection.to} selected.` : ''}`;
  }

  const handlers: HTMLAttributes<HTMLDivElement> = {
    role: 'application',
    tabindex: 0,
    'aria-describedby': id,
    onpointerdown(event) {
      if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag = { reach: beginDrag(editor, pointing(event)) };
      // A finger may yet turn out to be scrolling the page.
      if (event.pointerType !== 'touch') follow(event);
    },
    onpointermove(event) {
      if (!drag) cursor = CURSORS[gripAt(editor, pointing(event)).does];
      else if (drag.tick !== undefined || Math.floor(pointing(event).at) !== editor.tick) follow(event);
    },
    onpointerup: follow,
    onlostpointercapture: () => (drag = null),
    ondblclick() {
      const press = editor.tool === 'draw' && pressAt(editor.track, editor.key, editor.tick);
      if (press) editor.stroke().apply(erase(editor.key, press), editor.tick);
    },
    oncontextmenu: (event) => event.preventDefault(),
    onkeydown: (event) => obey(editor, event),
    onfocus: () => (isFocused = true),
    onblur: () => (isFocused = false),
  };
  const attributes = $derived({
    ...handlers,
    style: `cursor: ${cursor}`,
    'data-selection': editor.selection ? '' : undefined,
  });
</script>

<div class="roll">
  <Track
    label="Inputs of {name}"
    paint={(brush, x) => paintRoll(brush, editor, x, { laneHeight, isFocused })}
    {span}
    {height}
    {names}
    {view}
    {attributes}
  />
  <p {id} hidden>
    The arrows move the cursor, and select with Shift. Enter presses or releases. Control with an arrow moves
    a press, and with Shift too changes its length. The Edit menu lists the other keys.
  </p>
  <p class="visually-hidden" aria-live="polite">{isFocused && playback.paused ? describeCursor() : ''}</p>
</div>

<style>
  .roll {
    position: relative;
    margin-bottom: 8px;
  }
</style>

import { paintPlayhead, type Brush } from '../../meter/paint/brush';
import { paintLanes } from '../../meter/paint/lanes';
import { cellWidth, middleOf, type TickScale } from '../../meter/scale';
import type { RollEditor } from './editor.svelte';

const SELECTION_INK = { fill: '#8fb4ff30', stroke: '#8fb4ff' };
const CURSOR_INK = { stroke: 'var(--accent)', width: 1.5 };

export function paintRoll(
  brush: Brush,
  editor: RollEditor,
  x: TickScale,
  { laneHeight, isFocused }: { laneHeight: number; isFocused: boolean },
): void {
  const { playback, keys, track, selection } = editor;
  const span = { from: playback.window.from, to: playback.window.to };
  const height = keys.length * laneHeight;
  paintLanes(brush, { track, keys, span, laneHeight }, x);
  if (selection) {
    const left = x(Math.max(selection.from, span.from - 1));
    const right = x(Math.min(selection.to, span.to + 1) + 1);
    if (right > left) brush.path(SELECTION_INK, (path) => path.rect(left, 0.5, right - left, height - 1));
  }
  paintPlayhead(brush, middleOf(x, playback.tick), 0, height);
  if (!playback.paused || !(isFocused || editor.isPlaced)) return;
  const top = editor.lane * laneHeight + 0.5;
  brush.path(CURSOR_INK, (path) => path.rect(x(editor.tick), top, cellWidth(x), laneHeight - 1));
}

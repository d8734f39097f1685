import type { Rect } from '$lib/game/scene';
import { keepingFocus } from '../focus';
import { ARROWS, dragged, FAR_CORNER, WHOLE, type Grip, type View } from './geometry';
import type { Mark, Subject, Tool } from './subject';

/** Screen pixels that the pointer travels before a click becomes a drag. */
const SLACK = 3;
const LONG_STEP = 10;
const PAN_STEP = 40;

interface Drag {
  from: PointerEvent;
  isUnderWay: boolean;
  /** Is given the distance from where the drag began, in screen pixels. */
  move(dx: number, dy: number): void;
}

/** What the pointer and the keys do on an easel. */
export class Hand {
  /** Null selects and drags. */
  tool = $state.raw<Tool | null>(null);
  /** The box that is being drawn. */
  sketch = $state.raw<Rect | null>(null);
  pan = $state.raw({ x: 0, y: 0 });

  readonly #subject: Subject;
  readonly #view: () => View;
  #drag: Drag | null = null;

  constructor(subject: Subject, view: () => View) {
    this.#subject = subject;
    this.#view = view;
  }

  grab(event: PointerEvent, { id, rect }: Mark, grip: Grip): void {
    event.stopPropagation();
    this.#subject.selected = id;
    const gesture = Symbol();
    this.#begin(event, (dx, dy) => this.#subject.reshape(id, this.#dragged(rect, grip, dx, dy), gesture));
  }

  /** On the bare picture, a drag draws with a tool and pans without one. */
  press(event: PointerEvent): void {
    const { tool, pan } = this;
    this.#subject.selected = null;
    if (!tool) return this.#begin(event, (dx, dy) => (this.pan = { x: pan.x + dx, y: pan.y + dy }));
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const { x, y, scale } = this.#view();
    const corner = {
      x: Math.round((event.clientX - left - x) / scale),
      y: Math.round((event.clientY - top - y) / scale),
      w: 0,
      h: 0,
    };
    this.#begin(event, (dx, dy) => (this.sketch = this.#dragged(corner, FAR_CORNER, dx, dy)));
  }

  move({ clientX, clientY, pointerId }: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.from.pointerId !== pointerId) return;
    const [dx, dy] = [clientX - drag.from.clientX, clientY - drag.from.clientY];
    drag.isUnderWay ||= Math.hypot(dx, dy) >= SLACK;
    if (drag.isUnderWay) drag.move(dx, dy);
  }

  release(): void {
    const { tool, sketch } = this;
    this.#drag = this.sketch = null;
    if (!tool || !sketch?.w || !sketch.h) return;
    this.tool = null;
    this.#subject.add(tool.id, sketch);
  }

  /** Gives up a drag or a tool. */
  cancel(): void {
    this.#drag?.move(0, 0);
    this.#drag = this.sketch = this.tool = null;
  }

  pressKey(event: KeyboardEvent, { id, rect, isPoint }: Mark): void {
    const arrow = ARROWS.get(event.key);
    if (arrow && !event.altKey) {
      const step = event.ctrlKey || event.metaKey ? LONG_STEP : 1;
      const grip = event.shiftKey && !isPoint ? FAR_CORNER : WHOLE;
      this.#subject.reshape(id, dragged(rect, grip, arrow[0] * step, arrow[1] * step));
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      void keepingFocus(() => this.#subject.remove(id))(event);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** On the bare picture, the arrows pan, and Enter adds a box of the tool's kind. */
  pressKeyOnPicture(event: KeyboardEvent): void {
    const { tool, pan } = this;
    const arrow = ARROWS.get(event.key);
    if (event.target !== event.currentTarget || event.altKey) return;
    if (arrow) this.pan = { x: pan.x - arrow[0] * PAN_STEP, y: pan.y - arrow[1] * PAN_STEP };
    else if (tool && event.key === 'Enter') {
      this.tool = null;
      this.#subject.add(tool.id, this.#subject.newBox);
    } else return;
    event.preventDefault();
  }

  #dragged(rect: Rect, grip: Grip, dx: number, dy: number): Rect {
    const { scale } = this.#view();
    return dragged(rect, grip, Math.round(dx / scale), Math.round(dy / scale));
  }

  #begin(from: PointerEvent, move: Drag['move']): void {
    if (from.button === 0) this.#drag = { from, move, isUnderWay: false };
  }
}

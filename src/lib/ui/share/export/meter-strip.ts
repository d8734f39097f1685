import { ticksOf } from '$lib/lab/edits';
import { readMeter, type Meter, type Span } from '$lib/lab/meter';
import { MONO } from '../../meter/paint/brush';
import { canvasBrush } from '../../meter/paint/canvas-brush';
import { paintMeter } from '../../meter/paint/meter';
import { tickScale } from '../../meter/scale';
import { STAGE } from './hud';
import { linesOf, NAMES_WIDTH, paintNames, type Subject } from './meter-picture';

export const STRIP_HEIGHT = 116;

const MARGIN = 6;
const CELLS_WIDTH = STAGE.width - 2 * MARGIN - NAMES_WIDTH;
const MOST_TICKS_A_PAGE = 120;

/** The frame meter under a clip. It turns a page at a time, so that cells stay still and can be read. */
export class MeterStrip {
  readonly #subject: Subject;
  readonly #density: number;
  readonly #pages: Span[];
  readonly #cellWidth: number;
  #shown?: Meter;

  constructor(subject: Subject, density: number) {
    const { lines, ticksALine } = linesOf(subject.span, MOST_TICKS_A_PAGE);
    this.#subject = subject;
    this.#density = density;
    this.#pages = lines;
    this.#cellWidth = CELLS_WIDTH / ticksALine;
  }

  /** Draws below the stage, in its pixels. */
  draw(context: OffscreenCanvasRenderingContext2D, tick: number): void {
    const page = this.#pages.find(({ to }) => tick <= to)!;
    if (this.#shown?.from !== page.from) this.#shown = readMeter(this.#subject.timeline, page);
    const width = ticksOf(page) * this.#cellWidth;
    const brush = canvasBrush(context, this.#density, MONO);
    context.save();
    brush.box('var(--bg)', 0, STAGE.height, STAGE.width, STRIP_HEIGHT);
    context.translate(MARGIN + NAMES_WIDTH, STAGE.height + MARGIN);
    paintNames(brush, this.#subject);
    context.beginPath();
    context.rect(0, 0, width, STRIP_HEIGHT);
    context.clip();
    paintMeter(brush, this.#shown, tickScale(page, width), tick);
    context.restore();
  }
}

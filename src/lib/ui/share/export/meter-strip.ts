import type { Span } from '$lib/lab/meter';
import { STAGE } from './hud';
import {
  linesOf,
  NAMES_WIDTH,
  rasterise,
  svgOf,
  themeColor,
  traceMeter,
  type Subject,
} from './meter-picture';

export const STRIP_HEIGHT = 116;

const MARGIN = 6;
const WIDTH = STAGE.width - 2 * MARGIN;
const MOST_TICKS_A_PAGE = 120;
/** Where the two rows of cells lie in the strip. */
const ROWS = { top: MARGIN + 28, height: 64 };
const FUTURE_DIMMING = 0.55;

/** The frame meter under a clip. It turns a page at a time, so that cells stay still and can be read. */
export class MeterStrip {
  readonly #subject: Subject;
  readonly #density: number;
  readonly #pages: Span[];
  readonly #cellWidth: number;
  readonly #background = themeColor('bg');
  #shown?: { page: Span; picture: OffscreenCanvas };

  constructor(subject: Subject, density: number) {
    const { lines, ticksALine } = linesOf(subject.span, MOST_TICKS_A_PAGE);
    this.#subject = subject;
    this.#density = density;
    this.#pages = lines;
    this.#cellWidth = (WIDTH - NAMES_WIDTH) / ticksALine;
  }

  /** Draws below the stage, in its pixels. */
  async draw(context: OffscreenCanvasRenderingContext2D, tick: number): Promise<void> {
    const page = this.#pages.find(({ to }) => tick <= to)!;
    if (this.#shown?.page !== page) {
      const svg = svgOf('', [traceMeter(this.#subject, page, this.#cellWidth)], WIDTH, MARGIN);
      this.#shown = { page, picture: await rasterise(svg, this.#density) };
    }
    const { picture } = this.#shown;
    const right = MARGIN + NAMES_WIDTH + (tick - page.from + 1) * this.#cellWidth;
    const top = STAGE.height + ROWS.top;

    context.fillStyle = this.#background;
    context.fillRect(0, STAGE.height, STAGE.width, STRIP_HEIGHT);
    context.drawImage(picture, 0, STAGE.height, STAGE.width, picture.height / this.#density);
    context.globalAlpha = FUTURE_DIMMING;
    context.fillRect(right, top, STAGE.width, ROWS.height);
    context.globalAlpha = 1;
    context.fillStyle = 'white';
    context.fillRect(Math.round(right - this.#cellWidth / 2) - 1, top, 2, ROWS.height);
  }
}

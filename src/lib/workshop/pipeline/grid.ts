import type { Rect } from '../../game/scene';
import { boundsOf, partWithin, type Silhouette } from './silhouette';

/** Cells along a silhouette's longer side, whatever its size, so that fitting boxes takes a fixed time. */
const CELLS = 64;

/** A block of cells, and what it is worth: its solid area, less a price for all of its area. */
export interface Block extends Rect {
  worth: number;
}

const NOTHING: Block = { x: 0, y: 0, w: 0, h: 0, worth: 0 };

/** A silhouette in coarse cells. A body that lies down is turned, so that rows always run across the body. */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  /** The share of each cell that is solid. */
  readonly fill: Float32Array;
  readonly #shape: Silhouette;
  readonly #bounds: Rect;
  readonly #cell: number;
  readonly #isTurned: boolean;

  constructor(shape: Silhouette, isTurned: boolean) {
    const bounds = boundsOf(shape);
    const cell = Math.ceil(Math.max(bounds.w, bounds.h) / CELLS);
    const [across, down] = [Math.ceil(bounds.w / cell), Math.ceil(bounds.h / cell)];
    [this.rows, this.columns] = isTurned ? [across, down] : [down, across];
    [this.#shape, this.#bounds, this.#cell, this.#isTurned] = [shape, bounds, cell, isTurned];
    this.fill = new Float32Array(across * down);
    for (const run of shape) {
      const y = Math.floor((run.y - bounds.y) / cell);
      const [left, right] = [(run.left - bounds.x) / cell, (run.right - bounds.x) / cell];
      for (let x = Math.floor(left); x < right; x++) {
        const covered = Math.min(right, x + 1) - Math.max(left, x);
        this.fill[isTurned ? x * down + y : y * across + x] += covered / cell;
      }
    }
  }

  /** The block that is worth most of those that start on row `top`, for each row that it may end before. */
  blocksFrom(top: number, price: number, fill = this.fill): Block[] {
    const { rows, columns } = this;
    const sums = new Float32Array(columns);
    const blocks = new Array<Block>(rows + 1).fill(NOTHING);
    for (let row = top; row < rows; row++) {
      let [start, worth, bestStart, bestEnd, bestWorth] = [0, 0, 0, 0, 0];
      for (let column = 0; column < columns; column++) {
        sums[column] += fill[row * columns + column] - price;
        if (worth <= 0) {
          start = column;
          worth = 0;
        }
        worth += sums[column];
        if (worth <= bestWorth) continue;
        bestStart = start;
        bestEnd = column + 1;
        bestWorth = worth;
      }
      blocks[row + 1] = { x: bestStart, y: top, w: bestEnd - bestStart, h: row + 1 - top, worth: bestWorth };
    }
    return blocks;
  }

  /** The block that is worth most among the cells that `taken` leaves. It overlaps none of them. */
  bestBeside(taken: readonly Block[], price: number): Block {
    const fill = this.fill.slice();
    for (const { x, y, w, h } of taken) {
      for (let row = y; row < y + h; row++) {
        fill.fill(-Infinity, row * this.columns + x, row * this.columns + x + w);
      }
    }
    let best = NOTHING;
    for (let top = 0; top < this.rows; top++) {
      for (const block of this.blocksFrom(top, price, fill)) if (block.worth > best.worth) best = block;
    }
    return best;
  }

  /** In the silhouette's pixels, drawn tight around what the block holds. */
  boxOf({ x, y, w, h }: Block): Rect {
    const cells = this.#isTurned ? [y, x, h, w] : [x, y, w, h];
    const [left, top, width, height] = cells.map((count) => count * this.#cell);
    const box = { x: this.#bounds.x + left, y: this.#bounds.y + top, w: width, h: height };
    return boundsOf(partWithin(this.#shape, box));
  }
}

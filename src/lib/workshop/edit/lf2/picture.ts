import type { Rect, Sprite } from '../../../game/scene';
import { findPicture, type Sheet } from '../../../lf2/files/art';
import { blocksOf, type BlockName, type BlockPlace, type ParsedFrame } from './object';
import { isBox } from './syntax';

export const BLOCK_NAMES = ['itr', 'bdy', 'opoint', 'wpoint', 'cpoint', 'bpoint'] as const;

/** A box or a point, measured from where the frame stands. A point has no size. */
export interface Shape {
  place: BlockPlace;
  rect: Rect;
  isPoint: boolean;
}

export function spriteOf(sheets: Sheet[], { pic, centerx, centery }: ParsedFrame): Sprite | null {
  const { image, cell } = findPicture(sheets, pic) ?? {};
  return image && cell ? { owner: 0, image, cell, pivot: { x: centerx, y: centery } } : null;
}

export const shapesOf = (frame: ParsedFrame): Shape[] =>
  BLOCK_NAMES.flatMap((block) =>
    blocksOf(frame, block).map(({ x, y, w = 0, h = 0 }, index) => ({
      place: { frame: frame.number, block, index },
      rect: { x: x - frame.centerx, y: y - frame.centery, w, h },
      isPoint: !isBox(block),
    })),
  );

/** A shape as the file has it: from the picture's top left corner. */
export function valuesFor(
  frame: ParsedFrame,
  block: BlockName,
  { x, y, w, h }: Rect,
): Record<string, number> {
  const corner = { x: x + frame.centerx, y: y + frame.centery };
  return isBox(block) ? { ...corner, w, h } : corner;
}

const STARTERS: Record<BlockName, Record<string, number>> = {
  itr: { dvx: 2, fall: 20, bdefend: 16, injury: 20 },
  bdy: {},
  opoint: { action: 0, dvx: 0, dvy: 0, oid: 0, facing: 0 },
  wpoint: { weaponact: 20, attacking: 0, cover: 0 },
  cpoint: { vaction: 130 },
  bpoint: {},
};

/** A new block of the commonest kind: a light hit, a body, a held weapon. */
export const newBlock = (frame: ParsedFrame, block: BlockName, rect: Rect): Record<string, number> => ({
  ...(block !== 'bpoint' && { kind: isBox(block) ? 0 : 1 }),
  ...valuesFor(frame, block, rect),
  ...STARTERS[block],
});

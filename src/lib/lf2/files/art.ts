import * as z from 'zod/mini';
import type { Rect } from '../../game/scene';

/** A path in the character's file tree, or null when the file is absent. */
const path = z.nullable(z.string());

const size = z.int().check(z.minimum(0));

/** `row` is cells across and `col` is cells down. */
const sheetSchema = z.object({ image: path, w: size, h: size, row: size, col: size });

const objectArtSchema = z.object({
  id: z.int(),
  /** What the room calls it: the header's name, or else the file's. */
  name: z.string(),
  sheets: z.array(sheetSchema),
  /** One for each of the object's frames, in the same order. */
  pics: z.array(z.int()),
  /** Those whose file is present, by frame number. */
  sounds: z.array(z.object({ frame: z.int(), path: z.string() })),
  /** Where the blood mark goes, by frame number. */
  bpoints: z.array(z.object({ frame: z.int(), x: z.int(), y: z.int() })),
  hitSound: path,
  dropSound: path,
  brokenSound: path,
});

/** `CharacterData.art` of an LF2 character. `objects` follow the order of the gameplay data's. */
export const artSchema = z.object({
  head: path,
  small: path,
  fighter: objectArtSchema,
  objects: z.array(objectArtSchema),
});

export type Sheet = z.infer<typeof sheetSchema>;
export type ObjectArt = z.infer<typeof objectArtSchema>;
export type Art = z.infer<typeof artSchema>;

/** The fighter's own sheets come first. */
export function imagesOf(art: Art | null): string[] {
  const sheets = art ? [art.fighter, ...art.objects].flatMap(({ sheets }) => sheets) : [];
  return [...new Set(sheets.flatMap(({ image }) => image ?? []))];
}

export const portraitOf = (art: Art | null): string | null => art?.head ?? art?.small ?? null;

export const SHEET_GUTTER = 1;

/** Where a picture lies, or null when no sheet holds it, which is how a frame hides. */
export function findPicture(
  sheets: readonly Sheet[],
  pic: number,
): { image: string | null; cell: Rect } | null {
  let cell = pic;
  for (const { image, w, h, row, col } of sheets) {
    if (cell >= 0 && cell < row * col) {
      const x = (cell % row) * (w + SHEET_GUTTER);
      const y = Math.floor(cell / row) * (h + SHEET_GUTTER);
      return { image, cell: { x, y, w, h } };
    }
    cell -= row * col;
  }
  return null;
}

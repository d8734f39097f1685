import { fold, listFolder } from '../../foitin/files/listing';
import type { MoveFile } from '../../foitin/files/schema';
import { BASE_LOOK } from '../../foitin/values';
import { readImageHeader } from '../../library/images';
import { textOf, type Files } from '../edit/files';
import { readJson } from '../edit/json';
import { ticksOf, type Boxes, type Span } from '../fighter/ticks';
import type { Size } from '../studio';

/** One frame of a move with its boxes, for a preview. */
export interface Still extends Size {
  image: Uint8Array;
  hurtboxes: Boxes;
  hitboxes: Boxes;
}

/** Those of the first range that has a tick in the span. */
function boxesDuring([first, last]: Span, ranges: Record<string, Boxes> = {}): Boxes | undefined {
  return Object.entries(ranges).find(([key]) => {
    const [from, to = from] = (key.match(/\d+/g) ?? []).map(Number);
    return from <= last && to >= first;
  })?.[1];
}

export const moveNamesIn = (files: Files): string[] => [...listFolder([...files.keys()], '').moves.keys()];

/** The frames of a move that the files have. */
export function stillsOf(files: Files, move: string, look: string = BASE_LOOK): Still[] {
  const folder = listFolder([...files.keys()], '').moves.get(move)!;
  const { total, hurtboxes, hitboxes } = readJson(textOf(files.get(folder.data!)!)) as MoveFile;
  const paths = folder.frames.get(fold(look)) ?? [];
  return paths.map((path, index) => {
    const image = files.get(path)!;
    const span = ticksOf(index, paths.length, total);
    return {
      ...readImageHeader(image)!,
      image,
      hurtboxes: boxesDuring(span, hurtboxes?.frames) ?? hurtboxes?.default ?? [],
      hitboxes: boxesDuring(span, hitboxes) ?? [],
    };
  });
}

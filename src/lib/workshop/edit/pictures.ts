import { naturalOrder } from '../../foitin/files/listing';
import { describeProblem, InputError } from '../../game/problem';
import { headerProblem, readImageHeader, type ImageHeader } from '../../library/images';

/** An image file of the author's. */
export interface Picture {
  name: string;
  bytes: Uint8Array;
}

/** With its dot, in lower case. */
export const extensionOf = (path: string): string => /\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? '';

export const withoutExtension = (path: string): string =>
  path.slice(0, path.length - extensionOf(path).length);

const PNG_END = { mark: 'IEND', within: 1024 };
const WEBP_LENGTH = { at: 4, leavesOut: 8 };

/** A render that was interrupted leaves such a file, and decoders draw its top part without a word. */
function isCutShort(bytes: Uint8Array, type: string): boolean {
  if (type === 'png') return !String.fromCharCode(...bytes.subarray(-PNG_END.within)).includes(PNG_END.mark);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return type === 'webp' && view.getUint32(WEBP_LENGTH.at, true) + WEBP_LENGTH.leavesOut > bytes.length;
}

export const brokenImage = (name: string): InputError =>
  new InputError(`${name}: this is not a whole image; save it again or remove it`);

/** Throws `InputError` for a file that is no whole image or is past the limits, before anything decodes it. */
export function checkPicture({ name, bytes }: Picture): ImageHeader {
  const header = readImageHeader(bytes);
  const problem = header && headerProblem(name, header);
  if (problem) throw new InputError(describeProblem(problem));
  if (!header || isCutShort(bytes, header.type)) throw brokenImage(name);
  return header;
}

/** `7` of `jab_007.png`, and NaN for a name with no number or several. */
const frameNumberOf = (name: string): number => Number(/^\D*(\d+)\D*$/.exec(withoutExtension(name))?.[1]);

/**
 * File names in playing order. Where each has a number of its own, that decides, however the rest is spelled:
 * `Jab 2`, `jab_03`, `10`. Otherwise they are in the order that a file manager shows.
 */
export function inPlayingOrder(names: readonly string[]): string[] {
  const numbers = new Set(names.map(frameNumberOf));
  const areNumbered = numbers.size === names.length && !numbers.has(NaN);
  return names.toSorted((a, b) =>
    areNumbered
      ? frameNumberOf(a) - frameNumberOf(b)
      : naturalOrder(withoutExtension(a), withoutExtension(b)),
  );
}

/** A move's frames, from files in any order. Throws `InputError` for one that cannot be a frame. */
export function asFrames(pictures: readonly Picture[]): Picture[] {
  const byName = new Map(pictures.map((picture) => [picture.name, picture]));
  return inPlayingOrder([...byName.keys()]).map((name) => {
    const picture = byName.get(name)!;
    const { type } = checkPicture(picture);
    if (type !== 'png' && type !== 'webp')
      throw new InputError(`${name}: a frame must be a PNG or WebP image`);
    return { ...picture, name: `${withoutExtension(name)}.${type}` };
  });
}

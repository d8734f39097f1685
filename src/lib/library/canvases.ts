import { greatest, group } from 'd3-array';
import type { Problem } from '../game/problem';
import type { ImageHeader } from './images';
import { folderOf, nameOf } from './tree';

/** A FOITIN frame stands on its bottom centre, so all share one size. One warning for each folder that has others. */
export function unequalCanvases(
  images: readonly string[],
  headers: ReadonlyMap<string, ImageHeader | null>,
): Problem[] {
  const sizeOf = (path: string): string => `${headers.get(path)!.width} x ${headers.get(path)!.height} px`;
  const frames = images.filter((path) => headers.get(path));
  const [usual] = greatest(group(frames, sizeOf), ([, paths]) => paths.length) ?? [];
  const odd = frames.filter((path) => sizeOf(path) !== usual);
  return Array.from(group(odd, folderOf), ([file, [first, ...others]]) => {
    const more = others.length > 0 ? `, and ${others.length} more here differ too` : '';
    const fault = `${nameOf(first)} is ${sizeOf(first)} where most frames are ${usual}${more}`;
    return {
      severity: 'warning',
      file,
      message: `${fault}; give every frame one canvas size`,
      topic: 'Frames of another size',
    };
  });
}

import { bisectLeft } from 'd3-array';
import { folderOf, nameOf } from '../../game/files';

export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, '');

export const stemOf = (path: string): string => withoutExtension(nameOf(path));

const isInside = (path: string, folder: string): boolean => folder === '' || path.startsWith(`${folder}/`);

export const isInDataFolder = (path: string): boolean => nameOf(folderOf(path)).toLowerCase() === 'data';

/** Where the paths written in a file start: the parent of `data`, or else the file's own folder. */
export const gameFolderOf = (path: string): string =>
  isInDataFolder(path) ? folderOf(folderOf(path)) : folderOf(path);

export const EXTENSIONS = {
  data: /\.(dat|txt|js)$/i,
  image: /\.(bmp|png|webp|gif|jpe?g)$/i,
  sound: /\.(wav|ogg|mp3)$/i,
};

/** How many files of one name are weighed on each side of the file that names them, in the order of their paths. */
const NEIGHBOURS = 32;

/** Windows ignores case, and macOS stores accents apart from their letters. */
const fold = (path: string): string => path.normalize().toLowerCase();

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Finds the file that a written path means, though it may have been moved, converted or typed in another case. */
export class FileFinder {
  readonly hasImages: boolean;
  private readonly byPath = new Map<string, string>();
  private readonly byStem = new Map<string, string[]>();

  constructor(paths: readonly string[]) {
    this.hasImages = paths.some((path) => EXTENSIONS.image.test(path));
    for (const path of [...paths].sort()) {
      const folded = fold(path);
      this.byPath.set(folded, path);
      const namesakes = this.byStem.get(stemOf(folded));
      if (namesakes) namesakes.push(path);
      else this.byStem.set(stemOf(folded), [path]);
    }
  }

  /**
   * Gives only files of the tree, whatever is written. It looks inside `folder`, so that one game never borrows from
   * another, and prefers files near `from`.
   */
  find(written: string, kind: keyof typeof EXTENSIONS, folder: string, from: string): string | null {
    const steps = fold(written).split(/[\\/]/);
    const wanted = steps.filter((step) => step !== '' && step !== '.').join('/');
    const exact = this.byPath.get(folder === '' ? wanted : `${fold(folder)}/${wanted}`);
    if (exact !== undefined) return exact;

    const namesakes = this.byStem.get(stemOf(wanted)) ?? [];
    const place = bisectLeft(namesakes, from);
    let best = null;
    let bestScore = -1;
    for (const path of namesakes.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS)) {
      if (!EXTENSIONS[kind].test(path) || !isInside(path, folder)) continue;
      const folded = fold(path);
      const sameFolder = folderOf(folded).endsWith(folderOf(wanted));
      const sameName = nameOf(folded) === nameOf(wanted);
      const nearness = folderOf(path.slice(0, sharedLength(path, from))).length;
      const score = nearness * 4 + (sameFolder ? 2 : 0) + (sameName ? 1 : 0);
      if (score > bestScore) [best, bestScore] = [path, score];
    }
    return best;
  }
}

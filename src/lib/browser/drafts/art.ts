import { InputError } from '../../game/problem';
import { imageProblem } from '../../library/images';
import { isDataFile } from '../../workshop/edit/draft';
import type { Files } from '../../workshop/edit/files';
import { Art } from '../library/art';
import { blobOf } from './store';

const numbers = new WeakMap<Uint8Array, number>();
let count = 0;

/** Bytes never change, so a picture that keeps its name here stays decoded through edits and renames. */
function nameOf(bytes: Uint8Array): string {
  if (!numbers.has(bytes)) numbers.set(bytes, ++count);
  return String(numbers.get(bytes));
}

/** Every picture is on hand, so that a move which nothing binds yet can be drawn too. */
export function artOf(files: Files, images: readonly string[], earlier?: Art): Art {
  const media = [...files].filter(([path]) => !isDataFile(path));
  const byName = new Map(media.map(([name, bytes]) => [nameOf(bytes), { name, bytes }]));
  const art = new Art({
    manifest: { pages: [], loose: media.map(([path, bytes]) => [path, nameOf(bytes)]) },
    images,
    portrait: null,
    async fetch(name) {
      const file = byName.get(name)!;
      // An import checks only the pictures of moves that are bound.
      const problem = imageProblem(file.name, file.bytes);
      if (problem?.severity === 'error') throw new InputError(problem.message);
      return blobOf(file.bytes);
    },
  });
  if (earlier) art.inherit(earlier);
  return art;
}

import { sum } from 'd3-array';
import { nameOf, type FileTree } from '../game/files';
import { LIMITS } from '../game/limits';
import type { Problem } from '../game/problem';
import { assemble, type Reading } from './files/assemble';
import { listFolder } from './files/listing';

const MB = 1024 * 1024;

const error = (file: string, message: string): Problem => ({ severity: 'error', file, message });

/** Reads the character in `folder`, which is empty for the root. Its images are listed and never opened. */
export async function readFoitin(tree: FileTree, folder: string): Promise<Reading> {
  const listing = listFolder(tree.paths, folder);
  const { prefix, manifest, moves } = listing;
  const refuse = (...problems: Problem[]): Reading => ({ data: null, problems });
  if (manifest === null) {
    const misnamed = tree.paths.find((path) =>
      path.toLowerCase().startsWith(`${prefix.toLowerCase()}manifest.`),
    );
    const fix = misnamed
      ? `rename ${nameOf(misnamed)}`
      : 'every character needs one beside its moves/ folder';
    return refuse(error(`${prefix}manifest.json`, `is missing; ${fix}`));
  }
  if (moves.size > LIMITS.moves) {
    return refuse(
      error(`${prefix}moves`, `holds more than the limit of ${LIMITS.moves.toLocaleString('en')} moves`),
    );
  }

  const paths = [manifest, ...[...moves.values()].flatMap(({ data }) => data ?? [])];
  const oversized = paths.filter((path) => tree.size(path) > LIMITS.dataFileBytes);
  if (oversized.length > 0) {
    const message = `is larger than the limit of ${LIMITS.dataFileBytes / MB} MB for a data file`;
    return refuse(...oversized.map((path) => error(path, message)));
  }
  if (sum(paths, (path) => tree.size(path)) > LIMITS.characterBytes) {
    const message = `holds more than the limit of ${LIMITS.characterBytes / MB} MB of data files for one character`;
    return refuse(error(`${prefix}moves`, message));
  }

  const texts = new Map<string, string>();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (const path of paths) {
    const bytes = await tree.read(path);
    try {
      texts.set(path, decoder.decode(bytes));
    } catch {
      return refuse(error(path, 'is not UTF-8 text; save it again with the UTF-8 encoding'));
    }
  }
  return assemble(listing, texts);
}

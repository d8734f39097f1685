import type { FileTree } from '../game/files';
import { InputError, type Problem } from '../game/problem';
import {
  checkImportSize,
  filesOf,
  isSkipped,
  isZipName,
  treeOf,
  withoutTopFolder,
  type TreeFile,
} from './tree';
import { zipTree } from './zip';

/** A file that was dropped or picked. Its path starts with the folder that it was dropped in, if any. */
export interface Upload {
  path: string;
  file: Blob;
}

const treeFile = ({ path, file }: Upload): TreeFile => ({
  path,
  size: file.size,
  async read() {
    const content = await file.arrayBuffer().catch(() => {
      throw new InputError(`${path} could not be read; it may have changed or moved since it was chosen`);
    });
    return new Uint8Array(content);
  },
});

const isChosenZip = ({ path }: TreeFile) => isZipName(path) && !path.includes('/');

/** One folder or one zip becomes the root. Among several, each zip is a folder, and a broken one stops no other. */
export async function openUploads(uploads: Upload[]): Promise<{ tree: FileTree; problems: Problem[] }> {
  const chosen = uploads.map(treeFile);
  const zips = chosen.filter(isChosenZip);
  const loose = chosen.filter((file) => !isChosenZip(file));
  const files = (zips.length > 0 ? loose : withoutTopFolder(loose)).filter(({ path }) => !isSkipped(path));
  checkImportSize([...files, ...zips]);

  const problems: Problem[] = [];
  for (const zip of zips) {
    try {
      const folder = chosen.length > 1 ? `${zip.path}/` : '';
      const tree = zipTree(await zip.read());
      for (const file of filesOf(tree)) files.push({ ...file, path: folder + file.path });
      for (const problem of tree.problems) problems.push({ ...problem, file: folder + problem.file });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ severity: 'error', file: zip.path, message: error.message });
    }
    checkImportSize(files);
  }
  return { tree: treeOf(files), problems };
}

/** What to call an import: the folder or zip that was chosen. */
export function nameUploads(uploads: Upload[]): string {
  const [first = 'Empty folder', ...others] = new Set(uploads.map(({ path }) => path.split('/')[0]));
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}

import { isError, type Problem } from '../../game/problem';
import { isIndexFile } from '../../lf2/files/catalogue';
import type { Found } from '../../library/formats';
import { findCharacters, scan, type Scan, type ScannedCharacter } from '../../library/scan';
import { folderOf, nameOf } from '../../library/tree';
import { treeOfFiles, type Files } from './files';

/** One character's own files. */
export interface Workpiece {
  files: Files;
  /** Empty for a FOITIN character, whose manifest is at the root; else the LF2 character's data file. */
  path: string;
}

/** As opposed to a picture or a sound. */
export const isDataFile = (path: string): boolean => /\.(json|dat|txt|js)$/i.test(path);

export interface DraftReading<Entry = ScannedCharacter> {
  /** Null while there is an error among the problems. */
  found: Entry | null;
  problems: Problem[];
}

const readingBy =
  <Entry extends Found>(read: (...from: Parameters<typeof scan>) => Promise<Scan<Entry>>) =>
  async ({ files, path }: Workpiece): Promise<DraftReading<Entry>> => {
    const { characters, problems } = await read(treeOfFiles(files), {
      only: path || undefined,
      skipImages: true,
    });
    return {
      found: characters.find((found) => found.path === path) ?? null,
      // A game's index lists its other fighters too, whose files a draft does not hold.
      problems: problems.filter((problem) => isError(problem) || !isIndexFile(problem.file)),
    };
  };

/** Reads the files as an import would. */
export const readDraft = readingBy(scan);

/** The same as plain data, which a worker can hand back. */
export const readDraftData = readingBy(findCharacters);

/** Drops the folders that a character lay in among others. LF2 names files from the parent of `data`, which stays. */
export function uprooted({ files, path }: Workpiece): Workpiece {
  const paths = [...files.keys()];
  let root = files.has(path) ? folderOf(path) : path;
  const isRoot = () => paths.every((each) => each.startsWith(`${root}/`));
  while (root !== '' && (!isRoot() || (files.has(path) && /^data$/i.test(nameOf(root)))))
    root = folderOf(root);
  const cut = (each: string) => each.slice(root === '' ? 0 : root.length + 1);
  return { files: new Map(Array.from(files, ([each, bytes]) => [cut(each), bytes])), path: cut(path) };
}

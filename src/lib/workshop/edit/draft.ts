import { zipSync, type Zippable } from 'fflate';
import { isError, type Problem } from '../../game/problem';
import { isIndexFile } from '../../lf2/files/catalogue';
import { scan, type ScannedCharacter } from '../../library/scan';
import { folderOf, nameOf } from '../../library/tree';
import { treeOfFiles, type Files } from './files';

/** One character's own files. */
export interface Workpiece {
  files: Files;
  /** Empty for a FOITIN character, whose manifest is at the root; else the LF2 character's data file. */
  path: string;
}

export interface DraftReading {
  /** Null while there is an error among the problems. */
  found: ScannedCharacter | null;
  problems: Problem[];
}

/** Reads the files as an import would. */
export async function readDraft({ files, path }: Workpiece): Promise<DraftReading> {
  const options = { only: path || undefined, skipImages: true };
  const { characters, problems } = await scan(treeOfFiles(files), options);
  return {
    found: characters.find((found) => found.path === path) ?? null,
    // A game's index lists its other fighters too, whose files a draft does not hold.
    problems: problems.filter((problem) => isError(problem) || !isIndexFile(problem.file)),
  };
}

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

const ALREADY_PACKED = /\.(png|webp|jpe?g|gif|ogg|mp3)$/i;

/** A zip that unpacks to one folder of this name. */
export function zipOf(files: Files, folder: string): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of files) {
    entries[`${folder}/${path}`] = [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }];
  }
  return zipSync(entries);
}

/** A user's id or name as a folder that every system allows and that the Library does not skip. */
export const folderNameFor = (name: string): string =>
  name.match(/[\p{L}\p{N}][\p{L}\p{N}_-]*/gu)?.join('-') ?? 'fighter';

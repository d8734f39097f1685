import type { Character, CharacterData } from '../game/character';
import type { FileTree } from '../game/files';
import { InputError, isError, type Problem } from '../game/problem';
import { distinctIds } from './ids';
import { imageProblem } from './images';
import { compileCharacter } from './rulesets';
import { filterTree, folderOf, isSkipped } from './tree';

interface Found {
  data: CharacterData;
  /** A FOITIN character's folder, empty for the root, or an LF2 character's data file. */
  path: string;
  format: 'foitin' | 'lf2';
  /** How many distinct frame numbers an LF2 character has. */
  frames?: number;
}

export interface ScannedCharacter extends Found {
  /** `data`, compiled. */
  character: Character;
}

export interface Scan {
  characters: ScannedCharacter[];
  problems: Problem[];
}

export interface ScanOptions {
  /** Reads just this LF2 data file, and what it needs. */
  only?: string;
  /** Leaves images unread, for a caller that draws nothing. */
  skipImages?: boolean;
}

const FOITIN_MARK = /^(?:(.*?)\/)??(?:manifest\.json|moves\/[^/]+\/data\.json)$/i;
const LF2_DATA = /\.(dat|txt|js)$/i;

/** A folder with moves and no manifest counts, so that it is reported and not passed over. */
function foitinFolders(tree: FileTree): string[] {
  const marks = tree.paths.map((path) => FOITIN_MARK.exec(path));
  return [...new Set(marks.flatMap((mark) => (mark ? [mark[1] ?? ''] : [])))].sort();
}

/** Gives each folder its own files, so that reading many does not go through the whole tree for each. */
function splitTree(tree: FileTree, folders: string[]): Map<string, FileTree> {
  const paths = new Map(folders.map((folder) => [folder, [] as string[]]));
  for (const path of tree.paths) {
    let folder = folderOf(path);
    while (folder !== '' && !paths.has(folder)) folder = folderOf(folder);
    paths.get(folder)?.push(path);
  }
  return new Map([...paths].map(([folder, own]) => [folder, { ...tree, paths: own }]));
}

/** Turns bad input into a problem, so that it stops one character and not the rest. */
async function attempt(file: string, problems: Problem[], work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ severity: 'error', file: file || '.', message: error.message });
  }
}

async function readFoitinFolders(tree: FileTree, problems: Problem[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const [folder, own] of splitTree(tree, foitinFolders(tree))) {
    const { readFoitin } = await import('../foitin/read');
    await attempt(folder, problems, async () => {
      const read = await readFoitin(own, folder);
      for (const problem of read.problems) problems.push(problem);
      if (read.data) found.push({ data: read.data, path: folder, format: 'foitin' });
    });
  }
  return found;
}

async function readLf2Files(tree: FileTree, problems: Problem[], only?: string): Promise<Found[]> {
  if (only === undefined && !tree.paths.some((path) => LF2_DATA.test(path))) return [];
  const { readLf2 } = await import('../lf2/files/read');
  const found: Found[] = [];
  await attempt(only ?? '', problems, async () => {
    const read = await readLf2(tree, only);
    for (const problem of read.problems) problems.push(problem);
    for (const character of read.characters) found.push({ ...character, format: 'lf2' });
  });
  return found;
}

/** Checks each image once, however many characters share it, and tells whether a character's are within limits. */
function imageChecker(tree: FileTree, problems: Problem[]): (character: Character) => Promise<boolean> {
  const allowed = new Map<string, boolean>();
  return async ({ images, portrait }) => {
    const paths = portrait === null ? images : [portrait, ...images];
    for (const path of paths) {
      if (allowed.has(path)) continue;
      const problem = imageProblem(path, await tree.read(path));
      if (problem) problems.push(problem);
      allowed.set(path, !problem || !isError(problem));
    }
    return paths.every((path) => allowed.get(path));
  };
}

/** Finds every character in a tree, of either format and at any depth. Paths in the result are the tree's. */
export async function scan(whole: FileTree, { only, skipImages }: ScanOptions = {}): Promise<Scan> {
  const tree = filterTree(whole, (path) => path === only || !isSkipped(path));
  const problems: Problem[] = [];
  const found = [
    ...(only === undefined ? await readFoitinFolders(tree, problems) : []),
    ...(await readLf2Files(tree, problems, only)),
  ];

  const characters: ScannedCharacter[] = [];
  const hasSoundImages = imageChecker(tree, problems);
  const ids = distinctIds(found.map(({ data }) => data.id));
  for (const [index, entry] of found.entries()) {
    await attempt(entry.path, problems, async () => {
      const data = { ...entry.data, id: ids[index] };
      const character = await compileCharacter(data);
      if (!skipImages && !(await hasSoundImages(character))) return;
      characters.push({ ...entry, data, character });
      if (data.id === entry.data.id) return;
      const message = `another character has the id "${entry.data.id}", so this one is listed as "${data.id}"`;
      problems.push({ severity: 'warning', file: entry.path, message });
    });
  }

  if (characters.length === 0 && !problems.some(isError)) {
    const message =
      'no character found; expected a folder with manifest.json, or LF2 .dat, .txt or .js files';
    problems.push({ severity: 'error', file: only ?? '.', message });
  }
  return { characters, problems };
}

import type { Character } from '../game/character';
import type { FileTree } from '../game/files';
import { distinctIds } from '../game/ids';
import { isError, type Problem } from '../game/problem';
import { unequalCanvases } from './canvases';
import { attempt, readFoitinFolders, readLf2Files, type Found } from './formats';
import { headerProblem, imageHeaderAt, type ImageHeader } from './images';
import { compileCharacter } from './rulesets';
import { filterTree, isSkipped, isZipName } from './tree';

export interface ScannedCharacter extends Found {
  /** `data`, compiled. */
  character: Character;
}

export interface Scan<Entry = ScannedCharacter> {
  characters: Entry[];
  problems: Problem[];
}

export interface ScanOptions {
  /** Reads just this LF2 data file, and what it needs. */
  only?: string;
  /** Leaves images unread, for a caller that draws nothing. */
  skipImages?: boolean;
}

const NOTHING_FOUND =
  'no character found; expected a folder with manifest.json, or LF2 .dat, .txt or .js files';

const ARCHIVE = /\.(zip|rar|7z|tar|gz|tgz)$/i;

const describeArchive = (path: string): string =>
  isZipName(path)
    ? 'a zip inside a folder or another zip is not opened; open it by itself'
    : 'of archives only a zip can be opened; unpack this one and open the folder';

/** Leaves out the characters with an image that is past a limit. One that many share is checked once. */
async function checkImages(found: Found[], tree: FileTree, problems: Problem[]): Promise<Found[]> {
  const verdicts = new Map<string, Problem | null>();
  const headers = new Map<string, ImageHeader | null>();
  const passed: Found[] = [];
  for (const entry of found) {
    const paths = [...new Set([entry.portrait ?? [], entry.images].flat())];
    const unchecked = paths.filter((path) => !verdicts.has(path));
    await attempt(entry.path, problems, async () => {
      const read = await Promise.all(unchecked.map((path) => imageHeaderAt(tree, path)));
      for (const [index, path] of unchecked.entries()) {
        headers.set(path, read[index]);
        verdicts.set(path, headerProblem(path, read[index]));
      }
      if (paths.some((path) => verdicts.get(path)?.severity === 'error')) return;
      passed.push(entry);
      if (entry.format === 'foitin')
        for (const odd of unequalCanvases(entry.images, headers)) problems.push(odd);
    });
  }
  for (const problem of verdicts.values()) if (problem) problems.push(problem);
  return passed;
}

function tellApart(found: Found[], problems: Problem[]): Found[] {
  const ids = distinctIds(found.map(({ data }) => data.id));
  return found.map((entry, index) => {
    const id = ids[index];
    if (id === entry.data.id) return entry;
    const message = `another character has the id "${entry.data.id}", so this one is listed as "${id}"`;
    problems.push({ severity: 'warning', file: entry.path, message, topic: 'Characters with one id' });
    return { ...entry, data: { ...entry.data, id } };
  });
}

/** Finds every character in a tree, of either format and at any depth. Paths in the result are the tree's. */
export async function findCharacters(
  whole: FileTree,
  { only, skipImages }: ScanOptions = {},
): Promise<Scan<Found>> {
  const tree = filterTree(whole, (path) => path === only || !isSkipped(path));
  const problems: Problem[] = [];
  const found =
    only !== undefined && ARCHIVE.test(only)
      ? []
      : [
          ...(only === undefined ? await readFoitinFolders(tree, problems) : []),
          ...(await readLf2Files(tree, problems, only)),
        ];
  const characters = tellApart(skipImages ? found : await checkImages(found, tree, problems), problems);
  if (characters.length === 0 && !problems.some(isError)) {
    const archive = (only ? [only] : tree.paths).find((path) => ARCHIVE.test(path));
    const message = archive ? describeArchive(archive) : NOTHING_FOUND;
    problems.push({ severity: 'error', file: archive ?? only ?? '.', message });
  }
  return { characters, problems };
}

/** Also compiles what it finds, which for LF2 takes as long again as reading does. */
export async function scan(tree: FileTree, options?: ScanOptions): Promise<Scan> {
  const { characters: found, problems } = await findCharacters(tree, options);
  const characters: ScannedCharacter[] = [];
  for (const entry of found) {
    await attempt(entry.path, problems, async () => {
      characters.push({ ...entry, character: await compileCharacter(entry.data) });
    });
  }
  return { characters, problems };
}

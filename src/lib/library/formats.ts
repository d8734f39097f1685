import type { CharacterData } from '../game/character';
import { foldersAround, type FileTree } from '../game/files';
import { LIMITS } from '../game/limits';
import { InputError, type Problem } from '../game/problem';
import type { Art as Lf2Art } from '../lf2/files/art';
import { withPaths } from './tree';

/** A character as read from its files. */
export interface Found {
  data: CharacterData;
  /** A FOITIN character's folder, empty for the root, or an LF2 character's data file. */
  path: string;
  format: 'foitin' | 'lf2';
  /** How many distinct frame numbers an LF2 character has. */
  frames?: number;
  /** As in `Character`. */
  images: readonly string[];
  portrait: string | null;
  /** The files that a copy of it needs, besides the images and sounds that its art names. */
  sources: readonly string[];
}

const FOITIN_MARK = /^(?:(.*?)\/)??(?:(manifest\.json)|moves\/[^/]+\/data\.json)$/i;
/** Unbound moves and an author's notes go with a copy; the projects that the frames were drawn in do not. */
const FOITIN_SOURCE =
  /^(moves\/[^/]+\/(frames[^/]*\/[^/]+\.(png|webp)|[^/]+\.(json|md|txt))|[^/]+\.(json|md|txt)|licen[cs]e)$/i;
const LF2_DATA = /\.(dat|txt|js)$/i;

/** Web apps, browser extensions and render tools have a `manifest.json` too. */
async function isForeign(tree: FileTree, manifest: string): Promise<boolean> {
  if (tree.size(manifest) > LIMITS.dataFileBytes) return false;
  const text = new TextDecoder().decode(await tree.read(manifest).catch(() => new Uint8Array()));
  return /"\w+"\s*:/.test(text) && !/"(id|health|walk_speed|normals)"/.test(text);
}

/** A folder with moves and no manifest counts, and so does the reverse, so that it is reported and not passed over. */
async function foitinFolders(tree: FileTree): Promise<string[]> {
  const folders = new Set<string>();
  const manifests = new Map<string, string>();
  for (const path of tree.paths) {
    const mark = FOITIN_MARK.exec(path);
    if (mark?.[2]) manifests.set(mark[1] ?? '', path);
    else if (mark) folders.add(mark[1] ?? '');
  }
  for (const [folder, path] of manifests)
    if (!folders.has(folder) && !(await isForeign(tree, path))) folders.add(folder);
  return [...folders].sort();
}

/** Gives each folder its own files, so that reading many does not go through the whole tree for each. */
function splitTree(tree: FileTree, folders: string[]): Map<string, FileTree> {
  const paths = new Map(folders.map((folder) => [folder, [] as string[]]));
  for (const path of tree.paths) {
    const folder = foldersAround(path).find((around) => paths.has(around));
    if (folder !== undefined) paths.get(folder)!.push(path);
  }
  return new Map([...paths].map(([folder, own]) => [folder, withPaths(tree, own)]));
}

/** Turns bad input into a problem, so that it stops one character and not the rest. */
export async function attempt(file: string, problems: Problem[], work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ severity: 'error', file: file || '.', message: error.message });
  }
}

export async function readFoitinFolders(tree: FileTree, problems: Problem[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const [folder, own] of splitTree(tree, await foitinFolders(tree))) {
    const { readFoitin } = await import('../foitin/read');
    await attempt(folder, problems, async () => {
      const read = await readFoitin(own, folder);
      for (const problem of read.problems) problems.push(problem);
      if (!read.data) return;
      const { images = [], portrait = null } = read;
      const sources = own.paths.filter((path) =>
        FOITIN_SOURCE.test(path.slice(folder ? folder.length + 1 : 0)),
      );
      found.push({ data: read.data, path: folder, format: 'foitin', images, portrait, sources });
    });
  }
  return found;
}

export async function readLf2Files(tree: FileTree, problems: Problem[], only?: string): Promise<Found[]> {
  if (only === undefined && !tree.paths.some((path) => LF2_DATA.test(path))) return [];
  const [{ readLf2 }, { imagesOf, portraitOf }] = await Promise.all([
    import('../lf2/files/read'),
    import('../lf2/files/art'),
  ]);
  const found: Found[] = [];
  await attempt(only ?? '', problems, async () => {
    const read = await readLf2(tree, only);
    for (const problem of read.problems) problems.push(problem);
    for (const character of read.characters) {
      const art = character.data.art as Lf2Art;
      found.push({ ...character, format: 'lf2', images: imagesOf(art), portrait: portraitOf(art) });
    }
  });
  return found;
}

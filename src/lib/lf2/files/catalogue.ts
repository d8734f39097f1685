import type { Problem } from '../../game/problem';
import { parseDefineIndex, parseIdLines, type IndexLine } from './index-file';
import { remember } from './remember';
import { fileNameOf, folderOf, gameFolderOf, isInDataFolder, isInside, type FileFinder } from './paths';
import { asProblem, type Source } from './sources';
import { Warnings } from './warnings';

/** An id line, with the file that it means; `path` is null when that file is absent. */
export interface Entry extends IndexLine {
  path: string | null;
}

export interface Index {
  path: string;
  folder: string;
  entries: Entry[];
  byPath: Map<string | null, Entry>;
  problems: Problem[];
}

/** The ids that hold for one file. */
export interface Catalogue {
  /** Where its paths start. */
  folder: string;
  /** The line that lists the file itself. */
  own: Entry | undefined;
  indexes: Index[];
}

const INDEX_NAME = /^data\.(txt|js)$/i;

export const isIndexFile = (path: string): boolean => INDEX_NAME.test(fileNameOf(path));

const isScript = (path: string): boolean => /\.js$/i.test(path);

/** Decides which `data.txt`, `data.js` or readme speaks for each file of a tree that may hold several games. */
export class Catalogues {
  private readonly gameIndexes: string[];
  private readonly readmes: string[];
  private readonly indexAt = remember((path: string) => this.readIndex(path));
  private addOns: Promise<Index[]> | undefined;

  constructor(
    dataPaths: readonly string[],
    private readonly finder: FileFinder,
    private readonly sourceAt: (path: string) => Promise<Source>,
  ) {
    const depth = (path: string): number => gameFolderOf(path).length;
    this.gameIndexes = dataPaths
      .filter(isIndexFile)
      .sort((a, b) => depth(b) - depth(a) || Number(isScript(a)) - Number(isScript(b)));
    this.readmes = dataPaths.filter((path) => /\.txt$/i.test(path) && !isIndexFile(path));
  }

  games(): Promise<Index[]> {
    return Promise.all(this.gameIndexes.map(this.indexAt));
  }

  async of(path: string): Promise<Catalogue> {
    const around = this.gameIndexes.filter((index) => isInside(path, gameFolderOf(index)));
    const games = await Promise.all(around.map(this.indexAt));
    const listing = games.find((game) => game.byPath.has(path));
    if (listing) return { folder: listing.folder, own: listing.byPath.get(path), indexes: [listing] };

    // An add-on's own id lines come before those of the game that it was copied into.
    this.addOns ??= this.readAddOns();
    const addOns = (await this.addOns).filter((addOn) => isInside(path, addOn.folder));
    const own = addOns.filter((addOn) => addOn.byPath.has(path));
    const others = addOns.filter((addOn) => !addOn.byPath.has(path));
    const game = games.slice(0, 1);
    const beside = isInDataFolder(path) ? gameFolderOf(path) : folderOf(folderOf(path));
    return {
      folder: game[0]?.folder ?? beside,
      own: own[0]?.byPath.get(path),
      indexes: [...own, ...game, ...others],
    };
  }

  private async readAddOns(): Promise<Index[]> {
    const found = [];
    for (const path of this.readmes) found.push(await this.indexAt(path));
    return found
      .filter(({ entries }) => entries.length > 0)
      .sort((a, b) => b.folder.length - a.folder.length);
  }

  private async readIndex(path: string): Promise<Index> {
    const { text, error } = await this.sourceAt(path);
    const warnings = new Warnings(path);
    const errors = error ? [error] : [];
    let lines: IndexLine[] = [];
    try {
      if (!isScript(path)) lines = parseIdLines(text, warnings);
      else if (/\bobject["']?\s*:/.test(text)) lines = parseDefineIndex(text);
    } catch (thrown) {
      errors.push(asProblem(thrown, path));
    }

    const locate = (folder: string): Entry[] =>
      lines.map((line) => ({ ...line, path: this.finder.find(line.file, 'data', folder, path) }));
    let folder = gameFolderOf(path);
    // A readme may lie in a folder of its own, beside the files that it lists.
    if (!isIndexFile(path) && locate(folder).every((entry) => entry.path === null)) folder = folderOf(folder);
    const entries = locate(folder);

    const ids = new Set<number>();
    const byPath = new Map<string | null, Entry>();
    for (const entry of entries) {
      if (ids.has(entry.id)) warnings.add('Ids listed twice, so the first is used', entry.id, entry.line);
      if (entry.path === null) warnings.add('Listed files that are absent', entry.file, entry.line);
      ids.add(entry.id);
      if (!byPath.has(entry.path)) byPath.set(entry.path, entry);
    }
    return { path, folder, entries, byPath, problems: [...errors, ...warnings.problems()] };
  }
}

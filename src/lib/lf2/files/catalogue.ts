import { group } from 'd3-array';
import { folderOf, foldersAround, nameOf, type FileTree } from '../../game/files';
import type { Problem } from '../../game/problem';
import { parseDefineIndex, parseIdLines, type IndexLine } from './index-file';
import { isCommon } from './needs';
import { gameFolderOf, isInDataFolder, withoutExtension, type FileFinder } from './paths';
import { remember } from './remember';
import { isUtf16, NOT_UTF8, readDataFile } from './sources';
import { asProblem, FileError, Warnings } from './warnings';

/** An id line, with the file that it means; `path` is null when that file is absent. */
interface Entry extends IndexLine {
  path: string | null;
}

interface Index {
  path: string;
  folder: string;
  byId: Map<number, Entry>;
  /** By path, and by path without its extension. */
  byPath: Map<string, Entry>;
  /** What every character of the game carries. */
  commonIds: number[];
  problems: Problem[];
}

/** The ids that hold for one file. */
export interface Catalogue {
  /** Where its paths start. */
  folder: string;
  /** The line that lists the file itself. */
  own: Entry | undefined;
  /** The line that lists a file of the same name with another extension. */
  twin?: Entry;
  /** The first that has an id speaks for it. */
  indexes: Index[];
}

export const isIndexFile = (path: string): boolean => /^data\.(txt|js)$/i.test(nameOf(path));

const isScript = (path: string): boolean => /\.js$/i.test(path);

export const entryFor = (id: number, { indexes }: Catalogue): Entry | undefined =>
  indexes.find(({ byId }) => byId.has(id))?.byId.get(id);

/** Decides which `data.txt`, `data.js` or readme speaks for each file of a tree that may hold several games. */
export class Catalogues {
  private readonly gameIndexes: Map<string, string[]>;
  private readonly readmes: string[];
  private readonly indexAt = remember((path: string) => this.readIndex(path));
  private addOns: Promise<Map<string, Index[]>> | undefined;

  constructor(
    private readonly tree: FileTree,
    dataPaths: readonly string[],
    private readonly finder: FileFinder,
  ) {
    const indexes = dataPaths.filter(isIndexFile).sort((a, b) => Number(isScript(a)) - Number(isScript(b)));
    this.gameIndexes = group(indexes, gameFolderOf);
    this.readmes = dataPaths.filter((path) => /\.txt$/i.test(path) && !isIndexFile(path));
  }

  games(): Promise<Index[]> {
    return this.indexesAt([...this.gameIndexes.values()].flat());
  }

  async of(path: string): Promise<Catalogue> {
    const around = foldersAround(path);
    const games = await this.indexesAt(around.flatMap((folder) => this.gameIndexes.get(folder) ?? []));
    const listing = games.find((game) => game.byPath.has(path));
    if (listing) return { folder: listing.folder, own: listing.byPath.get(path), indexes: [listing] };

    // An add-on's own id lines come before those of the game that it was copied into.
    const byFolder = await (this.addOns ??= this.readAddOns());
    const addOns = around.flatMap((folder) => byFolder.get(folder) ?? []);
    const own = addOns.filter((addOn) => addOn.byPath.has(path));
    const game = games.slice(0, 1);
    const indexes = [...new Set([...own, ...game, ...addOns])];
    const beside = isInDataFolder(path) ? gameFolderOf(path) : folderOf(folderOf(path));
    // Modders keep a deciphered hero.txt beside the hero.dat that is listed.
    const stem = withoutExtension(path);
    const twin = indexes.find(({ byPath }) => byPath.has(stem))?.byPath.get(stem);
    return { folder: game[0]?.folder ?? beside, own: own[0]?.byPath.get(path), twin, indexes };
  }

  private async indexesAt(paths: string[]): Promise<Index[]> {
    const indexes = [];
    for (const path of paths) indexes.push(await this.indexAt(path));
    return indexes;
  }

  private async readAddOns(): Promise<Map<string, Index[]>> {
    const found = (await this.indexesAt(this.readmes)).filter(({ byId }) => byId.size > 0);
    return group(found, ({ folder }) => folder);
  }

  private async readLines(path: string, warnings: Warnings): Promise<IndexLine[]> {
    const { text } = await readDataFile(this.tree, path);
    if (isUtf16(text)) throw new FileError(NOT_UTF8);
    if (isScript(path)) return /\bobject["']?\s*:/.test(text) ? parseDefineIndex(text) : [];
    const lines = parseIdLines(text, warnings);
    if (isIndexFile(path) && isInDataFolder(path) && lines.length === 0)
      warnings.add('noEntries', 'id: 1 type: 0 file: data\\hero.dat');
    return lines;
  }

  private async readIndex(path: string): Promise<Index> {
    const warnings = new Warnings(path);
    const errors: Problem[] = [];
    const lines = await this.readLines(path, warnings).catch((error) => {
      errors.push(asProblem(error, path));
      return [];
    });

    const locate = (folder: string): Entry[] =>
      lines.map((line) => ({ ...line, path: this.finder.find(line.file, 'data', folder, path) }));
    let folder = gameFolderOf(path);
    // A readme may lie in a folder of its own, beside the files that it lists.
    if (!isIndexFile(path) && locate(folder).every((entry) => entry.path === null)) folder = folderOf(folder);

    const byId = new Map<number, Entry>();
    const byPath = new Map<string, Entry>();
    for (const entry of locate(folder)) {
      if (byId.has(entry.id)) warnings.add('idTwice', entry.id, entry.line);
      else byId.set(entry.id, entry);
      if (entry.path === null) warnings.add('listedFiles', entry.file, entry.line);
      else if (!byPath.has(entry.path))
        byPath.set(entry.path, entry).set(withoutExtension(entry.path), entry);
    }
    const commonIds = [...byId.values()].filter(isCommon).map(({ id }) => id);
    return { path, folder, byId, byPath, commonIds, problems: [...errors, ...warnings.problems()] };
  }
}

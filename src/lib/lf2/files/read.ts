import type { CharacterData } from '../../game/character';
import type { FileTree } from '../../game/files';
import { distinctIds } from '../../game/ids';
import { isError, type Problem } from '../../game/problem';
import { assemble, type Part } from './assemble';
import { Catalogues, entryFor, isIndexFile, type Catalogue } from './catalogue';
import { MAX_OBJECTS, MAX_ROWS, NO_ID, ObjectType } from './data';
import { idsTiedTo } from './needs';
import { ObjectFiles, type Loaded } from './objects';
import { rowsIn } from './packed';
import { EXTENSIONS, FileFinder, stemOf } from './paths';

export interface Lf2Character {
  path: string;
  data: CharacterData;
  /** How many distinct frame numbers it has. */
  frames: number;
  /** The data files and indexes that it was read from. */
  sources: string[];
}

const CLUTTER = /(^|\/)(\.[^/]|__MACOSX\/|node_modules\/)/;

/** Goes by the name alone, so most readmes pass too. */
export const couldBeLf2Data = (path: string): boolean => EXTENSIONS.data.test(path) && !CLUTTER.test(path);

function slugOf(path: string): string {
  const unaccented = stemOf(path).normalize('NFD').replace(/\p{M}/gu, '');
  return (unaccented.toLowerCase().match(/[a-z0-9_]+/g) ?? ['fighter']).join('-');
}

function idOf({ own, twin }: Catalogue): number {
  const entry = own ?? twin;
  return entry?.type === ObjectType.character ? entry.id : NO_ID;
}

const byPlace = (a: Problem, b: Problem): number =>
  a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1;

/** One pass over a tree. */
class Reading {
  private readonly characters: Lf2Character[] = [];
  private readonly dataPaths: string[];
  private readonly catalogues: Catalogues;
  private readonly objects: ObjectFiles;
  private readonly problems = new Set<Problem>();

  constructor(tree: FileTree) {
    const finder = new FileFinder(tree.paths);
    this.dataPaths = tree.paths.filter(couldBeLf2Data).sort();
    this.objects = new ObjectFiles(tree, finder);
    this.catalogues = new Catalogues(tree, this.dataPaths, finder);
  }

  async openAll(): Promise<void> {
    for (const game of await this.catalogues.games()) this.report(game.problems);
    for (const path of this.dataPaths) if (!isIndexFile(path)) await this.open(path, false);
  }

  /** Opens a file if it is a character. One that was asked for by name has to be. */
  async open(path: string, askedFor: boolean): Promise<void> {
    const catalogue = await this.catalogues.of(path);
    const listedType = catalogue.own?.type;
    const loaded = await this.objects.load(path, catalogue.folder, listedType);
    if (loaded === 'broken') return;
    const object = loaded === 'other' ? null : loaded;
    if ((object?.type ?? listedType) === ObjectType.character) {
      if (object?.frames) return this.addCharacter(object, catalogue);
      this.fail(path, 'This character has no <frame>. The file may be cut short, or not be LF2 data.');
    } else if (askedFor) {
      const what = object
        ? 'a weapon, projectile or other object'
        : 'not LF2 object data: it has no <bmp_begin>';
      this.fail(path, `This file is ${what}. Choose a character's .dat, .txt or .js file.`);
    }
  }

  finish(): { characters: Lf2Character[]; problems: Problem[] } {
    const ids = distinctIds(this.characters.map(({ data }) => data.id));
    for (const [index, { data }] of this.characters.entries()) data.id = ids[index];
    return {
      characters: this.characters,
      problems: [...this.problems, ...this.objects.problems()].sort(byPlace),
    };
  }

  private report(problems: readonly Problem[]): void {
    for (const problem of problems) this.problems.add(problem);
  }

  private fail(file: string, message: string): void {
    this.report([{ severity: 'error', file, message }]);
  }

  /** The fighter and all that it can bring into play, however indirectly, by id. It stops one past the limit. */
  private async gather(
    fighterId: number,
    fighter: Loaded,
    catalogue: Catalogue,
  ): Promise<Map<number, Loaded>> {
    const common = catalogue.indexes.flatMap((index) => index.commonIds);
    const wanted = new Set([...fighter.asked.keys(), ...idsTiedTo(fighterId), ...common]);
    const present = new Map([[fighterId, fighter]]);
    for (const id of wanted) {
      const entry = entryFor(id, catalogue);
      if (!entry?.path || id === fighterId) continue;
      const loaded = await this.objects.load(entry.path, catalogue.folder, entry.type);
      if (typeof loaded === 'string' || loaded.frames === 0) continue;
      if (present.set(id, loaded).size > MAX_OBJECTS + 1) break;
      for (const next of [...loaded.asked.keys(), ...idsTiedTo(id)]) wanted.add(next);
    }
    return present;
  }

  private warnOfAbsent(present: Map<number, Loaded>, catalogue: Catalogue): void {
    for (const { path, warnings, asked } of new Set(present.values())) {
      for (const [id, line] of asked) {
        if (present.has(id)) continue;
        const file = entryFor(id, catalogue)?.file;
        if (file) warnings.add('emptyObject', `id ${id} (${file})`, line);
        else if (catalogue.indexes.length > 0) warnings.add('unlisted', `id ${id}`, line);
        else this.objects.warnOnce('noIndex', path, `id ${id}`);
      }
    }
  }

  private async addCharacter(fighter: Loaded, catalogue: Catalogue): Promise<void> {
    const { path, frames } = fighter;
    const present = await this.gather(idOf(catalogue), fighter, catalogue);
    const [own, ...parts] = Array.from(present, ([id, { type, prepared }]): Part => ({ id, type, prepared }));
    const refuse = (limit: number, things: string): void =>
      this.fail(path, `This character is past the limit of ${limit.toLocaleString('en')} ${things}.`);
    if (parts.length > MAX_OBJECTS) return refuse(MAX_OBJECTS, 'kinds of object');
    if (rowsIn([own, ...parts].map(({ prepared }) => prepared.body)) > MAX_ROWS)
      return refuse(MAX_ROWS, 'frames, boxes and points, counting its objects');

    this.warnOfAbsent(present, catalogue);
    for (const index of catalogue.indexes) this.report(index.problems);
    const sources = [...present.values(), ...catalogue.indexes].map((file) => file.path);
    this.characters.push({ path, data: assemble(slugOf(path), own, parts), frames, sources });
  }
}

/** Every LF2 character in a tree or, with `only`, that one file and what it needs. Images and sounds are not read. */
export async function readLf2(
  tree: FileTree,
  only?: string,
): Promise<{ characters: Lf2Character[]; problems: Problem[] }> {
  const reading = new Reading(tree);
  await (only === undefined ? reading.openAll() : reading.open(only, true));
  const { characters, problems } = reading.finish();
  if (only === undefined || characters.length > 0 || problems.some(isError)) return { characters, problems };
  // What would be a doubt about one file among many is the reason that this one did not open.
  return { characters, problems: problems.map((problem) => ({ ...problem, severity: 'error' })) };
}

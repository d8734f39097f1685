import type { CharacterData } from '../../game/character';
import type { FileTree } from '../../game/files';
import type { Problem } from '../../game/problem';
import { assemble, prepare, type Locate, type Part, type Prepared } from './assemble';
import type { ParsedObject } from './builder';
import { Catalogues, isIndexFile, type Catalogue, type Entry } from './catalogue';
import { checkFrames } from './checks';
import { MAX_OBJECTS, NO_ID, ObjectType } from './data';
import { idsAskedBy, idsTiedTo, isCommon } from './needs';
import { EXTENSIONS, FileFinder, stemOf } from './paths';
import { remember } from './remember';
import { readSource, type Source } from './sources';
import { checkUnused } from './unused';
import { listOf } from './warnings';

export interface Lf2Character {
  path: string;
  data: CharacterData;
  /** How many distinct frame numbers it has. */
  frames: number;
  /** The data files and indexes that it was read from. */
  sources: string[];
}

/** An object file in use. */
interface Loaded {
  path: string;
  source: Source;
  prepared: Prepared;
  asked: Map<number, number>;
}

const CLUTTER = /(^|\/)(\.[^/]|__MACOSX\/|node_modules\/)/;

/** Weapons and projectiles have states in this range. */
const OBJECT_STATES = { first: 1000, last: 3999 };

/** Goes by the name alone, so most readmes pass too. */
export const couldBeLf2Data = (path: string): boolean => EXTENSIONS.data.test(path) && !CLUTTER.test(path);

/** For a file that no index lists. Some projectiles carry a character's header, but their states give them away. */
function looksLikeCharacter({ header, frames }: ParsedObject): boolean {
  const state = frames[0]?.state ?? 0;
  return header.describesCharacter && (state < OBJECT_STATES.first || state > OBJECT_STATES.last);
}

const slugOf = (path: string): string =>
  (
    stemOf(path)
      .toLowerCase()
      .match(/[a-z0-9_]+/g) ?? ['fighter']
  ).join('-');

/** One pass over a tree, in which each file is read, parsed and checked at most once. */
class Reading {
  readonly characters: Lf2Character[] = [];
  readonly dataPaths: string[];
  readonly catalogues: Catalogues;
  private readonly finder: FileFinder;
  private readonly sourceAt = remember((path: string) => readSource(this.tree, path));
  private readonly loaded = new Map<string, Loaded>();
  private readonly problems = new Set<Problem>();
  private readonly reported = new Set<Source>();
  private readonly absentSounds = new Map<string, string>();
  private readonly ids = new Set<string>();

  constructor(private readonly tree: FileTree) {
    this.dataPaths = tree.paths.filter(couldBeLf2Data).sort();
    this.finder = new FileFinder(tree.paths);
    this.catalogues = new Catalogues(this.dataPaths, this.finder, this.sourceAt);
  }

  /** Opens a file if it is a character. One that was asked for by name has to be. */
  async open(path: string, askedFor: boolean): Promise<void> {
    const source = await this.sourceAt(path);
    const { object, error } = source;
    if (error) return this.report([error]);
    const catalogue = await this.catalogues.of(path);
    const { own } = catalogue;
    if (own ? own.type === ObjectType.character : object && looksLikeCharacter(object)) {
      if (object?.frames.length) return this.addCharacter(path, object, source, catalogue);
      return this.fail(path, 'This character has no <frame>. The file may be cut short, or not be LF2 data.');
    }
    if (askedFor) {
      const what = object ? 'a weapon, projectile or other object' : 'not LF2 object data';
      this.fail(path, `This file is ${what}. Choose a character's .dat, .txt or .js file.`);
    } else if (object?.hasHeader)
      this.load(path, object, source, own?.type ?? ObjectType.other, catalogue.folder);
  }

  report(problems: readonly Problem[]): void {
    for (const problem of problems) this.problems.add(problem);
  }

  allProblems(): Problem[] {
    const problems = [...this.problems, ...[...this.reported].flatMap(({ warnings }) => warnings.problems())];
    // Copies of the game often come without any sound, which is one fact and not one for each file.
    const [file] = this.absentSounds.values();
    if (file !== undefined) {
      const message = `Sounds that are absent, here or in other files: ${listOf(this.absentSounds.keys())}.`;
      problems.push({ severity: 'warning', file, message });
    }
    return problems.sort((a, b) =>
      a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1,
    );
  }

  private fail(file: string, message: string): void {
    this.report([{ severity: 'error', file, message }]);
  }

  private load(path: string, object: ParsedObject, source: Source, type: ObjectType, folder: string): Loaded {
    const key = `${type} ${folder}\n${path}`;
    const known = this.loaded.get(key);
    if (known) return known;
    const locate: Locate = ({ text, line }, kind) => {
      const found = this.finder.find(text, kind, folder, path);
      if (found !== null) return found;
      if (kind === 'image') source.warnings.add('Images that are absent', text, line);
      else if (!this.absentSounds.has(text)) this.absentSounds.set(text, path);
      return null;
    };
    checkFrames(object, type, source.warnings);
    checkUnused(object, type, source.warnings);
    this.reported.add(source);
    const loaded = { path, source, prepared: prepare(path, object, locate), asked: idsAskedBy(object, type) };
    this.loaded.set(key, loaded);
    return loaded;
  }

  private async loadEntry({ path, type }: Entry, folder: string): Promise<Loaded | null> {
    if (path === null) return null;
    const source = await this.sourceAt(path);
    if (source.error) this.report([source.error]);
    return source.object?.frames.length ? this.load(path, source.object, source, type, folder) : null;
  }

  /** Everything that the fighter can bring into play, however indirectly. */
  private async gather(
    fighterId: number,
    fighter: Loaded,
    { indexes, folder }: Catalogue,
  ): Promise<(Part & { path: string })[]> {
    // Reversed, so that the first line for an id wins.
    const entries = new Map(
      indexes
        .flatMap((index) => index.entries)
        .reverse()
        .map((entry) => [entry.id, entry]),
    );
    const common = [...entries.values()].filter(isCommon).map((entry) => entry.id);
    const wanted = new Set([...fighter.asked.keys(), ...idsTiedTo(fighterId), ...common]);
    const present = new Map([[fighterId, fighter]]);
    const parts = [];
    for (const id of wanted) {
      const entry = entries.get(id);
      const loaded = entry && id !== fighterId && (await this.loadEntry(entry, folder));
      if (!loaded) continue;
      present.set(id, loaded);
      parts.push({ id, type: entry.type, prepared: loaded.prepared, path: loaded.path });
      for (const next of [...loaded.asked.keys(), ...idsTiedTo(id)]) wanted.add(next);
    }
    for (const { source, asked } of present.values()) {
      for (const [id, line] of asked) {
        if (present.has(id)) continue;
        const file = entries.get(id)?.file;
        if (file)
          source.warnings.add('Objects whose file is absent or has no frames', `id ${id} (${file})`, line);
        else source.warnings.add('Objects that are absent, since no data.txt lists them', `id ${id}`, line);
      }
    }
    return parts;
  }

  private async addCharacter(
    path: string,
    object: ParsedObject,
    source: Source,
    catalogue: Catalogue,
  ): Promise<void> {
    const id = catalogue.own?.id ?? NO_ID;
    const type = ObjectType.character;
    const fighter = this.load(path, object, source, type, catalogue.folder);
    const parts = await this.gather(id, fighter, catalogue);
    if (parts.length > MAX_OBJECTS) {
      return this.fail(path, `This character is past the limit of ${MAX_OBJECTS} kinds of object.`);
    }
    for (const index of catalogue.indexes) this.report(index.problems);
    const data = assemble(this.freeId(slugOf(path)), { id, type, prepared: fighter.prepared }, parts);
    const sources = [fighter, ...parts, ...catalogue.indexes].map((file) => file.path);
    this.characters.push({ path, data, frames: object.frames.length, sources });
  }

  private freeId(slug: string): string {
    let id = slug;
    for (let copy = 2; this.ids.has(id); copy++) id = `${slug}-${copy}`;
    this.ids.add(id);
    return id;
  }
}

/** Every LF2 character in a tree or, with `only`, that one file and what it needs. Images and sounds are not read. */
export async function readLf2(
  tree: FileTree,
  only?: string,
): Promise<{ characters: Lf2Character[]; problems: Problem[] }> {
  const reading = new Reading(tree);
  if (only !== undefined) await reading.open(only, true);
  else {
    for (const game of await reading.catalogues.games()) reading.report(game.problems);
    for (const path of reading.dataPaths) if (!isIndexFile(path)) await reading.open(path, false);
  }
  return { characters: reading.characters, problems: reading.allProblems() };
}

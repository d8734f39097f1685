import type { FileTree } from '../../game/files';
import type { Problem } from '../../game/problem';
import { prepare, type Locate, type Prepared } from './assemble';
import type { ParsedObject } from './builder';
import { checkFrames } from './checks';
import { ObjectType } from './data';
import { idsAskedBy } from './needs';
import type { FileFinder } from './paths';
import { remember } from './remember';
import { isUtf16, NOT_UTF8, parseObject, readDataFile } from './sources';
import { checkUnused } from './unused';
import { asProblem, Warnings, type Fault } from './warnings';

/** An object file, packed. What was parsed is many times larger, and is not kept. */
export interface Loaded {
  path: string;
  type: ObjectType;
  frames: number;
  prepared: Prepared;
  /** The ids that its frames ask for, each with a line. */
  asked: Map<number, number>;
  warnings: Warnings;
}

/** `other` is a stage, a readme or the like. Why a file is `broken` is among the problems. */
export type Outcome = Loaded | 'other' | 'broken';

/** Weapons and projectiles have states in this range. */
const OBJECT_STATES = { first: 1000, last: 3999 };

/** For a file that no index lists. Some projectiles carry a character's header, but their states give them away. */
function guessType({ header, frames }: ParsedObject): ObjectType {
  const state = frames[0]?.state ?? 0;
  const isObject = state >= OBJECT_STATES.first && state <= OBJECT_STATES.last;
  return header.describesCharacter && !isObject ? ObjectType.character : ObjectType.other;
}

/** The object files of a tree, each read and checked once for each type that it is listed with. */
export class ObjectFiles {
  private readonly outcomes = new Map<string, Outcome>();
  private readonly errors = new Map<string, Problem>();
  private readonly warningsOf = remember((path: string) => new Warnings(path));
  private readonly inUse = new Set<Warnings>();
  private readonly shared = new Map<Fault, Warnings>();

  constructor(
    private readonly tree: FileTree,
    private readonly finder: FileFinder,
  ) {}

  /** `folder` is where the file's paths start. Without a `type`, it is told from the file. */
  async load(path: string, folder: string, type?: ObjectType): Promise<Outcome> {
    const key = `${type} ${folder}\n${path}`;
    if (!this.outcomes.has(key)) {
      try {
        this.outcomes.set(key, await this.read(path, folder, type));
      } catch (error) {
        this.errors.set(path, asProblem(error, path));
        this.outcomes.set(key, 'broken');
      }
    }
    return this.outcomes.get(key)!;
  }

  /** A copy of a game may lack all of its sounds, its images or its index. That is one fact, told at the first file. */
  warnOnce(fault: Fault, path: string, example: string): void {
    if (!this.shared.has(fault)) this.shared.set(fault, new Warnings(path));
    this.shared.get(fault)!.add(fault, example);
  }

  problems(): Problem[] {
    const warnings = [...this.inUse, ...this.shared.values()].flatMap((each) => each.problems());
    return [...this.errors.values(), ...warnings];
  }

  private async read(path: string, folder: string, listedType?: ObjectType): Promise<Outcome> {
    const { bytes, text } = await readDataFile(this.tree, path);
    const warnings = this.warningsOf(path);
    const object = parseObject(bytes, text, warnings);
    if (!object && isUtf16(text)) {
      // One that no index lists may be only a readme.
      const severity = listedType === undefined ? 'warning' : 'error';
      this.errors.set(path, { severity, file: path, message: NOT_UTF8 });
      return 'broken';
    }
    // A readme may quote a frame or two, but it has no header.
    if (!object || (!object.hasHeader && listedType === undefined)) return 'other';

    const type = listedType ?? guessType(object);
    const locate: Locate = ({ text, line }, kind) => {
      const found = this.finder.find(text, kind, folder, path);
      if (found !== null) return found;
      if (kind === 'sound') this.warnOnce('allSounds', path, text);
      else if (this.finder.hasImages) warnings.add('images', text, line);
      else this.warnOnce('allImages', path, text);
      return null;
    };
    checkFrames(object, type, warnings);
    checkUnused(object, type, warnings);
    this.inUse.add(warnings);
    const prepared = prepare(path, object, locate);
    return { path, type, frames: object.frames.length, prepared, asked: idsAskedBy(object, type), warnings };
  }
}

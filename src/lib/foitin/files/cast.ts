import { nearest } from '../../game/spelling';
import { fold, type MoveFolder } from './listing';
import type { FieldPath, Source } from './source';

/** The moves that a character really uses. Each gets its place in the gameplay data when it is first named. */
export class Cast {
  readonly folders: MoveFolder[] = [];
  readonly #places = new Map<MoveFolder, number>();
  readonly #exact: Map<string, MoveFolder>;
  readonly #folded: Map<string, MoveFolder>;
  readonly #names: string[];

  constructor(moves: Map<string, MoveFolder>) {
    this.#exact = moves;
    this.#names = [...moves.keys()].filter((name) => moves.get(name)!.data);
    this.#folded = new Map([...moves].map(([name, folder]) => [fold(name), folder]));
  }

  /** A folder counts as a move once it has a data file. */
  find(name: string): MoveFolder | undefined {
    const folder = this.#exact.get(name.normalize()) ?? this.#folded.get(fold(name));
    return folder?.data ? folder : undefined;
  }

  add(folder: MoveFolder): number {
    if (!this.#places.has(folder)) this.#places.set(folder, this.folders.push(folder) - 1);
    return this.#places.get(folder)!;
  }

  placeOf(folder: MoveFolder): number | undefined {
    return this.#places.get(folder);
  }

  /** The place of the move that a field names. A move that is not there is an error. */
  use(source: Source, path: FieldPath, name: string): number {
    const folder = this.find(name);
    if (folder) return this.add(folder);
    source.error(path, this.describeMissing(name));
    return 0;
  }

  describeMissing(name: string): string {
    if (/^[_.]/.test(name))
      return `a folder whose name starts with "${name[0]}" is passed over; rename "${name}"`;
    const meant = nearest(name, this.#names);
    const fix = meant ? `did you mean "${meant}"?` : `add moves/${name}/data.json`;
    return `there is no move "${name}"; ${fix}`;
  }
}

import type { Draft, Gesture } from '$lib/browser/drafts';
import { InputError } from '$lib/game/problem';
import type { Rect } from '$lib/game/scene';
import { copyFrame, newFrame, renumberFrame, waysInto } from '$lib/workshop/edit/lf2/frames';
import { chainFrom, exitsOf, firstFrameOf, isNameable, sequencesOf } from '$lib/workshop/edit/lf2/graph';
import {
  addBlock,
  addStrength,
  frameOf,
  objectPaths,
  readObject,
  removePart,
  setValues,
  type BlockName,
  type ParsedFrame,
  type PartPlace,
  type Place,
  type Values,
} from '$lib/workshop/edit/lf2/object';
import { newBlock, shapesOf, spriteOf, valuesFor, type Shape } from '$lib/workshop/edit/lf2/picture';
import { open } from '$lib/workshop/edit/lf2/rewrite';
import { sheetsOf, takeSheet } from '$lib/workshop/edit/lf2/sheets';
import type { Picture } from '$lib/workshop/edit/pictures';
import { toasts } from '../../common/toasts.svelte';
import { colorOf, type Layer, type Mark, type Subject } from '../easel/subject';
import { steady } from '../steady';

const COLORS: Record<BlockName, string> = {
  itr: colorOf('hit'),
  bdy: colorOf('hurt'),
  opoint: colorOf('other'),
  wpoint: colorOf('points'),
  cpoint: colorOf('throw'),
  bpoint: colorOf('depth'),
};

const marksOf = (frame: ParsedFrame): (Mark & Shape)[] =>
  shapesOf(frame).map((shape) => {
    const { block, index } = shape.place;
    return { ...shape, color: COLORS[block], id: shape.isPoint ? block : `${block} ${index + 1}` };
  });

/** Where the author is in an LF2 draft, and the edits that can be made from there. */
export class Lf2Editor implements Subject {
  readonly draft: Draft;
  readonly bounds = { x: -55, y: -105, w: 125, h: 125 };
  readonly newBox = { x: 5, y: -50, w: 30, h: 20 };
  readonly tools = (['itr', 'bdy'] as const).map((id) => ({ id, label: id, color: COLORS[id] }));
  readonly isPixelArt = true;
  /** The data files, the fighter's first. */
  readonly paths: string[];

  selected = $state<string | null>(null);

  #path = $state('');
  #number = $state(0);
  #root = $state(0);

  constructor(draft: Draft) {
    this.draft = draft;
    this.paths = [
      draft.path,
      ...objectPaths(draft.files)
        .filter((path) => path !== draft.path)
        .sort(),
    ];
    this.openFile(draft.path);
    const attack = draft.character.actions.find(({ kind }) => kind !== 'movement');
    this.open(attack ? firstFrameOf(attack.move) : 0);
  }

  get path(): string {
    return this.#path;
  }

  readonly object = $derived.by(() => readObject(this.draft.files.get(this.#path)!)!);
  readonly frame = $derived(frameOf(this.object, this.#number) ?? this.object.frames[0]);
  readonly isFighter = $derived.by(
    () => this.#path === this.draft.path || this.object.header.describesCharacter,
  );

  readonly #frames = $derived(this.object.frames);
  readonly sequences = $derived.by(steady(() => sequencesOf(this.#frames), JSON.stringify));
  readonly exits = $derived.by(
    steady(
      () => exitsOf(this.#frames, this.isFighter),
      (exits) => JSON.stringify([...exits]),
    ),
  );
  /** The frame that the graph grows from. */
  readonly root = $derived(this.exits.has(this.#root) ? this.#root : this.frame.number);

  readonly #header = $derived(this.object.header);
  readonly sheets = $derived.by(() => sheetsOf(this.draft.paths, this.#path, this.#header));
  readonly layer = $derived(this.#layerOf(this.frame));

  readonly neighbours: Layer[] = $derived.by(() => {
    const { number } = this.frame;
    const leading = [...this.exits.values()]
      .flat()
      .filter(({ from, field, to }) => field === 'next' && to === number && from !== number);
    const before = frameOf(
      this.object,
      (leading.find(({ from }) => from === number - 1) ?? leading[0])?.from,
    );
    const after = frameOf(this.object, chainFrom(this.exits, number)[1]);
    return [before, after].flatMap((frame) => (frame ? [this.#layerOf(frame)] : []));
  });

  openFile(path: string): void {
    this.#path = path;
    // Now, and not in the middle of the first drag.
    open(this.draft.files.get(path)!);
    this.open(this.object.frames[0].number);
  }

  /** Shows a frame, with the graph grown from the start of its sequence, or else from the frame itself. */
  open(number: number): void {
    const first = this.sequences.find(({ frames }) => frames.includes(number))?.frames[0] ?? number;
    this.#root = chainFrom(this.exits, first).includes(number) ? first : number;
    this.show(number);
  }

  /** Shows a frame, and leaves the graph as it is. */
  show(number: number): void {
    this.#number = number;
  }

  step(by: number): void {
    const { frames } = this.object;
    this.open((frames[frames.indexOf(this.frame) + by] ?? this.frame).number);
  }

  set(place: Place, values: Values, gesture?: Gesture): void {
    this.#edit((bytes) => setValues(bytes, place, values), gesture);
  }

  reshape(id: string, rect: Rect, gesture?: Gesture): void {
    const place = this.#placeOf(id);
    if (place) this.set(place, valuesFor(this.frame, place.block, rect), gesture);
  }

  add(tool: string, rect: Rect): void {
    const { frame } = this;
    const block = tool as BlockName;
    try {
      this.#edit((bytes) => addBlock(bytes, frame.number, block, newBlock(frame, block, rect)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toasts.show({ message: error.message, isError: true });
    }
    this.selected = this.layer.marks.findLast(({ place }) => place.block === block)?.id ?? null;
  }

  remove(id: string): void {
    this.removePart(this.#placeOf(id)!);
  }

  removePart(place: PartPlace): void {
    this.#edit((bytes) => removePart(bytes, place));
  }

  addStrength(): void {
    this.#edit(addStrength);
  }

  takeSheet(picture: Picture, index?: number): void {
    this.draft.change((files) => takeSheet(files, this.#path, picture, index));
  }

  /** The first after the open frame that a `next` can lead to. */
  freeNumber(): number {
    let { number } = this.frame;
    while (this.exits.has(number) || !isNameable(number)) number++;
    return number;
  }

  addFrame(number: number): void {
    this.#edit((bytes) => newFrame(bytes, this.frame.number, number, this.isFighter));
    this.open(number);
  }

  copyAs(number: number): void {
    this.#edit((bytes) => copyFrame(bytes, this.frame.number, number));
    this.open(number);
  }

  renumber(number: number): void {
    this.#edit((bytes) => renumberFrame(bytes, this.frame.number, number, this.isFighter));
    this.open(number);
  }

  /** Opens its neighbour. Gives the number of fields that still lead to it. */
  removeFrame(): number {
    const { number } = this.frame;
    this.step(this.frame === this.#frames[0] ? 1 : -1);
    this.removePart({ frame: number });
    return waysInto(this.draft.files.get(this.#path)!, number, this.isFighter).length;
  }

  #placeOf(id: string): Shape['place'] | undefined {
    return this.layer.marks.find((mark) => mark.id === id)?.place;
  }

  #layerOf(frame: ParsedFrame) {
    return { sprite: spriteOf(this.sheets, frame), marks: marksOf(frame) };
  }

  #edit(edit: (bytes: Uint8Array) => Uint8Array, gesture?: Gesture): void {
    this.draft.change((files) => [[this.#path, edit(files.get(this.#path)!)]], gesture);
  }
}

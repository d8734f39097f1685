import type { Draft, Gesture } from '$lib/browser/drafts';
import type { Rect } from '$lib/game/scene';
import type { Span } from '$lib/lab/meter';
import { isSame, rewriting } from '$lib/workshop/edit/files';
import {
  addBox,
  bodyOf,
  boxesAt,
  removeBox,
  reshapeBox,
  useDefaultHurtboxes,
  type BoxKind,
  type Reach,
  type TickBox,
} from '$lib/workshop/edit/foitin/boxes';
import {
  BASE_LOOK,
  findMove,
  imageAt,
  listingOfDraft,
  movesIn,
  readMoveFile,
  type Move,
  type MoveFile,
} from '$lib/workshop/edit/foitin/folder';
import { copyMove, newMove, removeMove, renameMove, replaceFrames } from '$lib/workshop/edit/foitin/moves';
import { activeOf, moveEdge, setRootMotion, totalOf, type Edge } from '$lib/workshop/edit/foitin/timing';
import { readJsonFile } from '$lib/workshop/edit/json';
import { asFrames, type Picture } from '$lib/workshop/edit/pictures';
import { colorOf, type Layer, type Mark, type Subject, type Tool } from '../easel/subject';

/** Which ticks an edit to a box applies to: those that it is written for, the one shown, or a chosen range. */
export type Scope = 'written' | 'tick' | 'range';

const TOOLS: Record<BoxKind, Tool> = {
  hit: { id: 'hit', label: 'Hitbox', color: colorOf('hit') },
  hurt: { id: 'hurt', label: 'Hurtbox', color: colorOf('hurt') },
};

/** Numbers the boxes of each kind from 1. */
const marked = (boxes: TickBox[]): (Mark & TickBox)[] =>
  boxes.map((box, index) => {
    const { label, color } = TOOLS[box.kind];
    return { ...box, color, id: `${label} ${index - boxes.findIndex(({ kind }) => kind === box.kind) + 1}` };
  });

/** Where the author is in a FOITIN draft, and the edits that can be made from there. */
export class FoitinEditor implements Subject {
  readonly draft: Draft;
  readonly bounds = { x: -170, y: -400, w: 440, h: 460 };
  readonly newBox = { x: 30, y: -240, w: 80, h: 40 };
  readonly tools = Object.values(TOOLS);
  readonly isPixelArt = false;

  selected = $state<string | null>(null);
  scope = $state<Scope>('written');
  look = $state(BASE_LOOK);

  #name = $state('');
  #tick = $state(1);
  /** The ends of the chosen range, in the order in which they were picked. */
  #anchor = $state(1);
  #end = $state(1);

  constructor(draft: Draft) {
    this.draft = draft;
    this.open(draft.character.actions.find(({ kind }) => kind !== 'movement')?.move ?? 'idle');
  }

  readonly listing = $derived.by(() => listingOfDraft(this.draft.paths));
  readonly moves = $derived(movesIn(this.listing));
  readonly names = $derived(this.moves.map(({ name }) => name));
  readonly move = $derived(findMove(this.moves, this.#name) ?? this.moves[0]);
  readonly file = $derived(this.#read(this.move.data) as MoveFile);
  readonly manifest = $derived(this.#read(this.listing.manifest!));
  readonly total = $derived(totalOf(this.file));
  readonly tick = $derived(Math.min(this.#tick, this.total));

  readonly range: Span = $derived({
    from: Math.min(this.#anchor, this.#end, this.total),
    to: Math.min(Math.max(this.#anchor, this.#end), this.total),
  });

  readonly #reach: Reach = $derived.by(() => {
    const { tick, range } = this;
    const idle = findMove(this.moves, 'idle');
    const ticks = { written: null, tick: { from: tick, to: tick }, range }[this.scope];
    return { tick, ticks, body: idle ? bodyOf(this.#read(idle.data) as MoveFile) : [] };
  });

  readonly layer = $derived(this.#layerAt(this.tick));

  readonly neighbours: Layer[] = $derived(
    [-1, 1].flatMap((step) => {
      const image = this.#imageAt(this.tick);
      let tick = this.tick + step;
      const isInMove = () => tick >= 1 && tick <= this.total;
      while (image && isInMove() && this.#imageAt(tick) === image) tick += step;
      return isInMove() ? [this.#layerAt(tick)] : [];
    }),
  );

  /** Opens a move on its first active tick. */
  open(name: string): void {
    this.#name = name;
    this.selected = null;
    if (this.scope === 'range') this.scope = 'written';
    this.seek(activeOf(this.file)?.from ?? 1);
  }

  /** `extending` chooses the ticks from where the playhead was. Leaving a chosen range gives it up. */
  seek(wanted: number, extending = false): void {
    const tick = Math.min(Math.max(wanted, 1), this.total);
    if (extending) this.choose(this.scope === 'range' ? this.#anchor : this.tick, tick);
    else if (this.scope === 'range' && (tick < this.range.from || tick > this.range.to))
      this.scope = 'written';
    this.#tick = tick;
  }

  choose(anchor: number, end: number): void {
    [this.#anchor, this.#end, this.scope] = [anchor, end, 'range'];
    this.#tick = Math.min(Math.max(this.tick, this.range.from), this.range.to);
  }

  reshape(id: string, rect: Partial<Rect>, gesture?: Gesture): void {
    this.#editBox(id, (text, box) => reshapeBox(text, box, { ...box.rect, ...rect }, this.#reach), gesture);
  }

  add(tool: string, rect: Rect): void {
    this.#edit((text) => addBox(text, tool as BoxKind, rect, this.#reach));
    const added = this.layer.marks.findLast((mark) => mark.kind === tool && mark.rect.x === rect.x);
    this.selected = added?.id ?? null;
  }

  remove(id: string): void {
    this.#editBox(id, (text, box) => removeBox(text, box, this.#reach));
  }

  useDefaultHurtboxes(): void {
    this.#edit((text) => useDefaultHurtboxes(text, this.#reach));
  }

  moveEdge(edge: Edge, tick: number, gesture?: Gesture): void {
    this.#edit((text) => moveEdge(text, edge, tick), gesture);
  }

  setRootMotion(pixels: number, gesture: Gesture): void {
    this.#edit((text) => setRootMotion(text, this.tick, pixels), gesture);
  }

  addMove(name: string): void {
    this.draft.change((files) => newMove(files, name));
    this.open(name);
  }

  rename(name: string): void {
    this.draft.change((files) => renameMove(files, this.move, name));
    this.#name = name;
  }

  /** Opens its neighbour. */
  removeMove(): void {
    const index = this.moves.indexOf(this.move);
    this.draft.change((files) => removeMove(files, this.move));
    this.open(this.moves[Math.max(0, index - 1)].name);
  }

  /** In the look that is shown. */
  replacePictures(pictures: Picture[]): void {
    this.draft.change(() => replaceFrames(this.move, this.look, asFrames(pictures)));
  }

  copyAs(name: string): void {
    this.draft.change((files) => copyMove(files, this.move, name));
    this.open(name);
  }

  isEdited({ data }: Move): boolean {
    return !isSame(this.draft.files.get(data)!, this.draft.source.get(data));
  }

  #read(path: string): unknown {
    return readJsonFile(this.draft.files.get(path)!);
  }

  #imageAt(tick: number): string | undefined {
    return imageAt(this.move, this.look, tick, this.total);
  }

  #layerAt(tick: number) {
    const image = this.#imageAt(tick);
    return {
      sprite: image ? { owner: 0 as const, image, cell: null, pivot: null } : null,
      marks: marked(boxesAt(this.file, { ...this.#reach, tick })),
    };
  }

  #edit(edit: (text: string) => string, gesture?: Gesture): void {
    this.draft.change(rewriting(this.move.data, edit), gesture);
  }

  /** The box is looked up in the text that is edited, which in a gesture is not the one on screen. */
  #editBox(id: string, edit: (text: string, box: TickBox) => string, gesture?: Gesture): void {
    this.#edit((text) => {
      const box = marked(boxesAt(readMoveFile(text), this.#reach)).find((mark) => mark.id === id);
      return box ? edit(text, box) : text;
    }, gesture);
  }
}

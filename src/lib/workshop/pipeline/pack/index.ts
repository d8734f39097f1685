import { fold, listFolder } from '../../../foitin/files/listing';
import type { ManifestFile, MoveFile } from '../../../foitin/files/schema';
import { BASE_LOOK } from '../../../foitin/values';
import type { FileTree } from '../../../game/files';
import { parseJsonc } from '../../../game/jsonc';
import { LIMITS } from '../../../game/limits';
import { describeProblem, InputError, isError } from '../../../game/problem';
import type { Rect } from '../../../game/scene';
import { folderOf } from '../../../library/tree';
import { readDraft } from '../../edit/draft';
import { isSame, textOf, utf8, withChanges, type Files } from '../../edit/files';
import { isRecord, readJson, setJson } from '../../edit/json';
import { checkPicture, extensionOf } from '../../edit/pictures';
import { tidyJson } from '../../fighter/json';
import { dataPath, frameStem } from '../../fighter/paths';
import { countSteps, type OnProgress, type Size, type Studio } from '../../studio';
import { HEIGHTS, type Identity } from '../design';
import { measuredFrom } from '../silhouette';
import { wardrobeOf } from '../variant';
import { bindingsOf, chooseInputs } from './bindings';
import { canvasAround, mainColorOf, portraitFrom } from './canvas';
import { findClips, type Note } from './clips';
import { startingData, startingStats } from './frame-data';
import { addMissing, placeClip, type Looks, type Placed } from './layout';
import { Footing } from './pivots';
import { Renders, type Measured } from './renders';
import { isAttack } from './roles';

export interface PackRequest extends Omit<Identity, 'color'> {
  /** By default, the colour that the fighter wears most. */
  color?: string;
  /** How tall the fighter is to stand, in pixels. By default nothing is scaled. */
  height?: number;
  /** The rate that the frames were rendered at. By default each clip gets a usual length. */
  fps?: number;
  /** Whether to line frames up by their outlines even where they share a canvas. */
  realign?: boolean;
}

export interface Packed {
  files: Files;
  canvas: Size;
  /** What was guessed or left out. */
  notes: string[];
}

type Moves = Map<string, Looks<Measured>>;

/** What the steps of one packing share. */
interface Bench {
  tree: FileTree;
  studio: Studio;
  renders: Renders;
  output: Map<string, Uint8Array | string>;
}

/** Past this many times the usual height, or this fraction of it, a fighter cannot sensibly meet the others. */
const ODD_SIZE = 1.6;

const visibleFrom = ({ render: { visible }, pivot: [x, y] }: Placed<Measured>): Rect =>
  visible.w > 0 ? { ...visible, x: visible.x - x, y: visible.y - y } : visible;

/** Frames that share a canvas and stand on its bottom centre need no drawing, and are copied as they are. */
const isInPlace = ({ render, pivot }: Placed<Measured>, { width, height }: Size): boolean =>
  render.width === width && render.height === height && pivot[0] === width >> 1 && pivot[1] === height;

function framesByStem(moves: Moves): [stem: string, frame: Placed<Measured>][] {
  return [...moves].flatMap(([name, looks]) =>
    [...looks].flatMap(([look, frames]) =>
      frames.map((frame, index): [string, Placed<Measured>] => [frameStem(name, look, index), frame]),
    ),
  );
}

async function writeFrames(
  { tree, studio, renders, output }: Bench,
  moves: Moves,
  onProgress: OnProgress,
): Promise<Size> {
  const frames = framesByStem(moves);
  const { width, height } = frames[0][1].render;
  const areReady = !renders.isScaled && frames.every(([, frame]) => isInPlace(frame, { width, height }));
  const canvas = areReady ? { width, height } : canvasAround(frames.map(([, frame]) => visibleFrom(frame)));
  const step = countSteps(frames.length, onProgress);
  for (const [stem, { render, pivot }] of frames) {
    const { path } = render;
    const copy = folderOf(path) === folderOf(stem) ? path : stem + extensionOf(path);
    if (areReady) output.set(copy, await tree.read(path));
    else output.set(`${stem}.png`, await studio.encode(await renders.placed(render, canvas, pivot)));
    step();
  }
  return canvas;
}

async function readOwn(tree: FileTree, path: string): Promise<Uint8Array> {
  if (tree.size(path) <= LIMITS.dataFileBytes) return tree.read(path);
  throw new InputError(
    `${path}: is larger than the limit of ${LIMITS.dataFileBytes / 2 ** 20} MB for a data file`,
  );
}

/** A move whose `data.json` the author has written keeps it. */
async function writeMoves(
  { tree, output }: Bench,
  moves: Moves,
  rest: Rect,
  fps?: number,
): Promise<Map<string, MoveFile>> {
  const written = new Map(
    Array.from(listFolder(tree.paths, '').moves, ([name, { data }]) => [fold(name), data]),
  );
  const files = new Map<string, MoveFile>();
  for (const [name, looks] of moves) {
    const frames = looks.get(BASE_LOOK)!;
    const shapes = frames.map(({ render, pivot }) => measuredFrom(render.shape, pivot));
    const data = startingData(name, shapes, rest, fps);
    const own = written.get(fold(name));
    files.set(name, data);
    output.set(dataPath(name), own ? await readOwn(tree, own) : tidyJson(data));
  }
  return files;
}

const REQUIRED_STATS = ['health', 'walk_speed', 'back_speed', 'jump_velocity'];

/** The author's own manifest gains the fields that it lacks; if it binds moves, only those that it must have. */
function completed(bytes: Uint8Array, fields: ManifestFile): Uint8Array | string {
  const text = textOf(bytes);
  const own = parseJsonc(text.trim()).root && readJson(text);
  // What is no JSON, or no UTF-8, goes on as it is, for the reader to say what is wrong.
  if (!isRecord(own) || !isSame(utf8(text), bytes)) return bytes;
  const binds = 'normals' in own || 'command_moves' in own;
  const isDue = (key: string): boolean => !(key in own) && !(binds && !REQUIRED_STATS.includes(key));
  const due = Object.entries(fields).filter(([key]) => isDue(key));
  return due.reduce((next, [key, value]) => setJson(next, [key], value), text);
}

function noteUnbound(names: string[], bound: string[], note: Note): void {
  const unbound = names.filter((name) => isAttack(name) && !bound.includes(name));
  if (unbound.length > 0) note(`These are packed, but no input leads to them: ${unbound.join(', ')}`);
  if (bound.length === 0) note('There is no attack yet; add a folder such as jab/ for each one');
}

async function checked(files: Files): Promise<Files> {
  const error = (await readDraft({ files, path: '' })).problems.find(isError);
  if (error) throw new InputError(describeProblem(error));
  return files;
}

/** The share of the time that goes into reading, before anything is drawn. */
const READING = 0.35;

/** Makes a character of folders of rendered frames. Rejects with `InputError` rather than give one that will not load. */
export async function pack(
  tree: FileTree,
  { id, name, color, height, fps, realign = false }: PackRequest,
  studio: Studio,
  onProgress?: OnProgress,
): Promise<Packed> {
  const notes: string[] = [];
  const note: Note = (message) => void notes.push(message);
  const clips = findClips(tree.paths, note);
  const idle =
    clips.find((clip) => clip.name === 'idle') ?? clips.find((clip) => isAttack(clip.name)) ?? clips[0];
  const renders = new Renders(tree, studio);
  const bench: Bench = { tree, studio, renders, output: new Map() };

  if (height) await renders.scaleTo(height, idle);
  const count = clips.flatMap(({ frames, looks }) => [frames, ...looks.values()].flat()).length;
  const step = countSteps(count, (share) => onProgress?.(READING * share));
  for (const clip of clips) await renders.measure(clip, step, note);

  const standing = idle.frames.map((path) => renders.measured.get(path)!);
  const footing = new Footing(standing, realign);
  const { rest, bounds } = footing;
  const moves: Moves = new Map(
    clips.map((clip) => [clip.name, placeClip(clip, renders.measured, footing, note)]),
  );
  addMissing(moves, idle.name, note);
  if (!height && Math.max(bounds.h / HEIGHTS.usual, HEIGHTS.usual / bounds.h) > ODD_SIZE) {
    note(
      `The fighter is ${bounds.h} px tall, and others are about ${HEIGHTS.usual}; set a height to scale it`,
    );
  }

  const canvas = await writeFrames(bench, moves, (share) => onProgress?.(READING + (1 - READING) * share));
  const inputs = chooseInputs(await writeMoves(bench, moves, bounds, fps));
  const names = [...moves.keys()];
  const model = standing.find(({ shape }) => shape.length > 0)!;
  const pixels = await renders.pixels(model.path);
  const looks = [...new Set(clips.flatMap((clip) => [...clip.looks.keys()]))];
  const manifest: ManifestFile = {
    id,
    name,
    color: color ?? mainColorOf(pixels),
    ...startingStats(rest, bounds),
    ...bindingsOf(inputs, names),
    wardrobe: looks.length > 0 ? wardrobeOf(looks) : undefined,
  };

  const { output } = bench;
  const own = listFolder(tree.paths, '');
  if (own.portrait) {
    const bytes = await tree.read(own.portrait);
    checkPicture({ name: own.portrait, bytes });
    output.set(own.portrait, bytes);
  } else output.set('portrait.png', await studio.encode(portraitFrom(pixels, model.shape, studio)));
  if (own.manifest) output.set(own.manifest, completed(await readOwn(tree, own.manifest), manifest));
  else output.set('manifest.json', tidyJson(manifest));
  if (own.manifest) note(`${own.manifest} is yours, so what it says is kept`);
  else noteUnbound(names, [...inputs.values()], note);
  return { files: await checked(withChanges(new Map(), output)), canvas, notes };
}

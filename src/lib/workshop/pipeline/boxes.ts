import type { MoveFile } from '../../foitin/files/schema';
import type { FileTree } from '../../game/files';
import type { Rect } from '../../game/scene';
import { utf8 } from '../edit/files';
import { setJson, type JsonPath } from '../edit/json';
import { indented } from '../fighter/json';
import type { Span } from '../fighter/ticks';
import { countSteps, type OnProgress, type Studio } from '../studio';
import { chooseMoves, openFolder, readSilhouette, restOf, type Edit, type OpenMove } from './folder';
import { hitboxesFor, suggestActive } from './hitbox';
import { hurtboxesFor } from './hurtboxes';
import type { Silhouette } from './silhouette';

export interface BoxesRequest {
  kind: 'hurtboxes' | 'hitboxes';
  /** By default, every move that should have such boxes. */
  moves?: readonly string[];
  /** Whether moves that have them already get new ones. */
  replace?: boolean;
}

/** No file holds this, since it is no one's text. */
const PLACEHOLDER = '\0\uFFFF';

/** Sets a field, with a line for each range of ticks, in the file's own indent and line ends. */
function setLaidOut(text: string, path: JsonPath, value: unknown): string {
  if (value === undefined) return setJson(text, path, undefined);
  const [before, after] = setJson(text, path, PLACEHOLDER).split(JSON.stringify(PLACEHOLDER));
  const indent = /^[ \t]*/.exec(before.slice(before.lastIndexOf('\n') + 1))![0];
  return before + indented(value, indent).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n') + after;
}

function activeSpans({ hits = [], active = [] }: MoveFile): Span[] {
  if (hits.length > 0) return hits.map((hit) => hit.active);
  return active.some(Boolean) ? [[active[0], active[active.length - 1]]] : [];
}

function withHurtboxes({ text, data }: OpenMove, shapes: Silhouette[]): string {
  const hurtboxes = hurtboxesFor(shapes, data);
  if (!data.hurtboxes) return setLaidOut(text, ['hurtboxes'], hurtboxes);
  const withDefault = setLaidOut(text, ['hurtboxes', 'default'], hurtboxes.default);
  return setLaidOut(withDefault, ['hurtboxes', 'frames'], hurtboxes.frames);
}

/** A move with no active ticks also gets those, since a hitbox does nothing without them. */
function withHitboxes({ text, data }: OpenMove, shapes: Silhouette[], rest: Rect): string {
  const spans = activeSpans(data);
  if (spans.length === 0) {
    spans.push(suggestActive(shapes, rest, data.total));
    text = setJson(setJson(text, ['startup'], spans[0][0] - 1), ['active'], spans[0]);
  }
  return setLaidOut(text, ['hitboxes'], hitboxesFor(shapes, rest, data.total, spans));
}

/** Unless it is named, a move that is untouchable on purpose stays so, and only a strike gets a hitbox. */
function isSuited({ data }: OpenMove, kind: BoxesRequest['kind']): boolean {
  if (kind === 'hitboxes') return activeSpans(data).length > 0 && !data.throw && !data.projectile;
  return data.hurtboxes?.default?.length !== 0;
}

const hasOwn = ({ data }: OpenMove, kind: BoxesRequest['kind']): boolean =>
  Object.keys(data[kind] ?? {}).length > 0;

/** Fits boxes to a character's frames. Nothing else in its files changes. */
export async function fitBoxes(
  tree: FileTree,
  { kind, moves: names, replace }: BoxesRequest,
  studio: Studio,
  onProgress?: OnProgress,
): Promise<Edit> {
  const folder = await openFolder(tree);
  const chosen = chooseMoves(folder, names).filter((move) => names || isSuited(move, kind));
  const due = chosen.filter((move) => replace || !hasOwn(move, kind));
  const rest = await restOf(tree, folder, studio);
  const step = countSteps(due.flatMap(({ frames }) => frames).length, onProgress);
  const kept = chosen.filter((move) => !due.includes(move)).map(({ name }) => name);
  const edit: Edit = { changes: [], changed: [], kept };

  for (const move of due) {
    const shapes: Silhouette[] = [];
    for (const path of move.frames) {
      shapes.push(await readSilhouette(tree, path, studio));
      step();
    }
    if (shapes.every((shape) => shape.length === 0)) continue;
    const text = kind === 'hurtboxes' ? withHurtboxes(move, shapes) : withHitboxes(move, shapes, rest);
    if (text === move.text) continue;
    edit.changes.push([move.folder.data!, utf8(text)]);
    edit.changed.push(move.name);
  }
  return edit;
}

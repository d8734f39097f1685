import { sum } from 'd3-array';
import type { CharacterData } from '../../game/character';
import { LIMITS } from '../../game/limits';
import { isError, type Problem } from '../../game/problem';
import { nearest } from '../../game/spelling';
import { compileArt, imagesOf } from '../art';
import { findEntry } from '../entries';
import type { CompactGameplay, CompactMove } from '../gameplay';
import { compileKit, type Kit } from '../kit';
import { BASE_LOOK, REQUIRED_CLIPS } from '../values';
import { readControls, type Controls } from './bindings';
import { Cast } from './cast';
import { fold, type Listing, type MoveFolder } from './listing';
import { castExtras, readColor, readMeter, readStats, readWardrobe } from './manifest';
import { castParts, readMove } from './moves';
import { readPictures } from './pictures';
import { manifestSchema, moveSchema, type MoveFile } from './schema';
import { Source } from './source';
import { warnOfDeadHitboxes, warnOfUnusedMoves } from './unused';
import { validate, type Checked } from './validate';

export interface Reading {
  /** Null if there is an error among the problems. */
  data: CharacterData | null;
  problems: Problem[];
  /** As in `Character`, for a caller that has no other need to compile it. */
  images?: string[];
  portrait?: string | null;
}

type MoveFiles = Map<MoveFolder, Checked<MoveFile>>;

function checkMoveFiles(listing: Listing, texts: Map<string, string>, problems: Problem[]): MoveFiles {
  const files: MoveFiles = new Map();
  for (const folder of listing.moves.values()) {
    if (folder.data === null) {
      const message = folder.misnamed
        ? 'is not read, so its folder is not a move; rename it to data.json'
        : 'is missing, so the frames beside it are not a move; add it';
      problems.push({ severity: 'warning', file: folder.misnamed ?? `${folder.path}/data.json`, message });
      continue;
    }
    const source = new Source(folder.data, texts.get(folder.data)!, problems);
    const fields = validate(source, moveSchema);
    if (fields) files.set(folder, { source, fields });
  }
  return files;
}

function castRequiredClips(listing: Listing, cast: Cast, problems: Problem[]): void {
  const others = [...listing.moves.keys()].filter(
    (name) => !REQUIRED_CLIPS.some((clip) => clip === fold(name)),
  );
  for (const clip of REQUIRED_CLIPS) {
    const folder = cast.find(clip);
    if (folder) {
      cast.add(folder);
      continue;
    }
    const misspelt = nearest(clip, others);
    const fix = misspelt ? `is moves/${misspelt} meant to be it?` : '{"total": 20} is enough for it';
    const message = `is missing; every character needs the move "${clip}"; ${fix}`;
    problems.push({ severity: 'error', file: `${listing.prefix}moves/${clip}/data.json`, message });
  }
}

const countBoxes = ({ hitboxes = [], hurtboxes = [] }: CompactMove): number =>
  sum([...hitboxes, ...hurtboxes], ([, boxes]) => boxes.length);

/** Checks every move, and returns those in play, in their places. */
function readMoves(files: MoveFiles, cast: Cast): CompactMove[] {
  // The list grows as it is walked, with the projectiles and throws of those already on it.
  for (const folder of cast.folders) if (files.has(folder)) castParts(files.get(folder)!, cast);

  const idle = files.get(cast.find('idle')!);
  const { default: body, frames = {} } = idle?.fields.hurtboxes ?? {};
  const fallback = body ?? Object.values(frames)[0] ?? [];
  if (fallback.length === 0) {
    idle?.source.warn(['hurtboxes'], 'there are none, so nothing can hit the fighter; add a "default" list');
  }
  const moves = new Map<MoveFolder, CompactMove>();
  let boxes = 0;
  for (const [folder, file] of files) {
    const move = readMove(folder.name, file, cast, fallback);
    moves.set(folder, move);
    // A default is repeated between each two ranges, so small files can stand for more boxes than memory holds.
    if ((boxes += countBoxes(move)) <= LIMITS.characterBoxes) continue;
    file.source.error(
      [],
      `takes the character past the limit of ${LIMITS.characterBoxes.toLocaleString('en')} boxes`,
    );
    break;
  }
  return cast.folders.flatMap((folder) => moves.get(folder) ?? []);
}

function warnOfDeadBindings(source: Source, kit: Kit, { paths }: Controls): void {
  for (const [index, path] of paths.entries()) {
    if (findEntry(kit, kit.bindings[index])) continue;
    source.warn(path, 'does not come out when it is entered; check for another binding with the same input');
  }
}

/** Makes a character of its folder's listing and the text of its JSON files, the manifest among them. */
export function assemble(listing: Listing, texts: Map<string, string>): Reading {
  const problems: Problem[] = [];
  const source = new Source(listing.manifest!, texts.get(listing.manifest!)!, problems);
  const fields = validate(source, manifestSchema);
  const files = checkMoveFiles(listing, texts, problems);
  const cast = new Cast(listing.moves);
  castRequiredClips(listing, cast, problems);
  if (!fields) return { data: null, problems };

  const manifest = { source, fields };
  const controls = readControls(manifest, cast);
  const extras = castExtras(manifest, cast);
  const moves = readMoves(files, cast);
  const gameplay: CompactGameplay = {
    ...readStats(fields),
    ...readWardrobe(manifest),
    ...readMeter(manifest, moves),
    ...extras,
    buttons: controls.buttons,
    bindings: controls.bindings,
    moves,
  };
  const color = readColor(manifest);
  if (problems.some(isError)) return { data: null, problems };

  const kit = compileKit(gameplay);
  warnOfDeadBindings(source, kit, controls);
  warnOfUnusedMoves(files, cast);
  warnOfDeadHitboxes(
    gameplay,
    cast.folders.map((folder) => files.get(folder)!.source),
  );
  const art = readPictures(listing, cast.folders, gameplay.looks ?? [BASE_LOOK], problems);
  const id = fields.id ?? listing.prefix.normalize().split('/').at(-2) ?? fields.name ?? 'fighter';
  const data = { ruleset: 'foitin', id, name: fields.name ?? id, color, gameplay, art };
  return { data, problems, images: imagesOf(compileArt(art, kit)), portrait: art.portrait };
}

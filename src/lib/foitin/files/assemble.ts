import type { CharacterData } from '../../game/character';
import { isError, type Problem } from '../../game/problem';
import { findEntry } from '../entries';
import type { CompactGameplay, CompactMove } from '../gameplay';
import { compileKit } from '../kit';
import { BASE_LOOK, REQUIRED_CLIPS } from '../values';
import { readControls, type Controls } from './bindings';
import { Cast } from './cast';
import type { Listing, MoveFolder } from './listing';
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
}

type MoveFiles = Map<MoveFolder, Checked<MoveFile>>;

function checkMoveFiles(listing: Listing, texts: Map<string, string>, problems: Problem[]): MoveFiles {
  const files: MoveFiles = new Map();
  for (const folder of listing.moves.values()) {
    if (folder.data === null) {
      const message = 'is missing, so the frames beside it are not a move; add it';
      problems.push({ severity: 'warning', file: `${folder.path}/data.json`, message });
      continue;
    }
    const source = new Source(folder.data, texts.get(folder.data)!, problems);
    const fields = validate(source, moveSchema);
    if (fields) files.set(folder, { source, fields });
  }
  return files;
}

function castRequiredClips(listing: Listing, cast: Cast, problems: Problem[]): void {
  for (const clip of REQUIRED_CLIPS) {
    const folder = cast.find(clip);
    const message = `is missing; every character needs the move "${clip}", and {"total": 20} is enough for it`;
    if (folder) cast.add(folder);
    else problems.push({ severity: 'error', file: `${listing.prefix}moves/${clip}/data.json`, message });
  }
}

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
  const moves = new Map(
    [...files].map(([folder, file]) => [folder, readMove(folder.name, file, cast, fallback)]),
  );
  return cast.folders.flatMap((folder) => moves.get(folder) ?? []);
}

function warnOfDeadBindings(source: Source, gameplay: CompactGameplay, { paths }: Controls): void {
  const kit = compileKit(gameplay);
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

  warnOfDeadBindings(source, gameplay, controls);
  warnOfUnusedMoves(files, cast);
  warnOfDeadHitboxes(
    gameplay,
    cast.folders.map((folder) => files.get(folder)!.source),
  );
  const art = readPictures(listing, cast.folders, gameplay.looks ?? [BASE_LOOK], problems);
  const id = fields.id ?? listing.prefix.split('/').at(-2) ?? fields.name ?? 'fighter';
  return { data: { ruleset: 'foitin', id, name: fields.name ?? id, color, gameplay, art }, problems };
}

import { BASE_LOOK } from '../values';

/** The files of one folder in `moves/`. */
export interface MoveFolder {
  name: string;
  /** The folder's own path in the tree. */
  path: string;
  data: string | null;
  /** A file such as `data.json.txt`, which was probably meant to be `data`. */
  misnamed?: string;
  /** Images in playing order, by look as `fold` spells it. */
  frames: Map<string, string[]>;
}

export interface Listing {
  /** The character's folder with a slash after it, or nothing at the root. */
  prefix: string;
  manifest: string | null;
  portrait: string | null;
  moves: Map<string, MoveFolder>;
}

const MOVE_FILE =
  /^(moves\/([^/]+))\/(?:data\.(json|jsonc|json5|json\.txt|json\.json)|frames(?:@([^/]+))?\/[^/]+\.(?:png|webp))$/i;

/** Hidden files, macOS's `._` twins among them, and folders that authors park work in. */
const SKIPPED = /(^|\/)\.|^moves\/_/i;

/** Names match whatever their letter case, and however the file system composes an accent. */
export const fold = (name: string): string => name.trim().normalize().toLowerCase();

/** Numbers count by value, so that 2.png comes before 10.png. */
export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

function addMoveFile({ moves, prefix }: Listing, path: string, match: RegExpExecArray): void {
  const [, folder, written, dataType, look = BASE_LOOK] = match;
  const name = written.normalize();
  const move: MoveFolder = moves.get(name) ?? { name, path: prefix + folder, data: null, frames: new Map() };
  moves.set(name, move);
  if (dataType) move[fold(dataType) === 'json' ? 'data' : 'misnamed'] = path;
  else if (move.frames.has(fold(look))) move.frames.get(fold(look))!.push(path);
  else move.frames.set(fold(look), [path]);
}

/** Sorts a character's files by what they are. Anything else in the folder is passed over. */
export function listFolder(paths: readonly string[], folder: string): Listing {
  const prefix = folder === '' ? '' : `${folder}/`;
  const listing: Listing = { prefix, manifest: null, portrait: null, moves: new Map() };
  for (const path of paths) {
    const own = path.slice(prefix.length);
    if (!path.startsWith(prefix) || SKIPPED.test(own)) continue;
    const moveFile = MOVE_FILE.exec(own);
    if (moveFile) addMoveFile(listing, path, moveFile);
    else if (/^manifest\.json$/i.test(own)) listing.manifest = path;
    else if (/^portrait\.(png|webp)$/i.test(own)) listing.portrait ??= path;
  }
  for (const { frames } of listing.moves.values())
    for (const images of frames.values()) images.sort(naturalOrder);
  return listing;
}

import { fold, naturalOrder } from '../../../foitin/files/listing';
import { BASE_LOOK } from '../../../foitin/values';
import { LIMITS } from '../../../game/limits';
import { InputError } from '../../../game/problem';
import { folderOf, isSkipped, nameOf } from '../../../library/tree';
import { portableName } from '../../edit/names';
import { inPlayingOrder } from '../../edit/pictures';
import { isUnused, moveNameOf } from './roles';

/** One animation, as it was rendered. */
export interface Clip {
  name: string;
  /** Paths in playing order. */
  frames: string[];
  /** The same, for each look but the base. */
  looks: Map<string, string[]>;
}

/** Says what was guessed or left out, for the author to read. */
export type Note = (message: string) => void;

const FRAME = /\.(png|webp)$/i;
const OTHER_IMAGE = /\.(jpe?g|gif|bmp|tga|tiff?|exr)$/i;
const PARKED = /^(old|backups?|refs?|references?|previews?|thumb(nail)?s|wip|unused|tmp|temp)$/i;

const stemOf = (path: string): string => nameOf(path).replace(FRAME, '');

interface Place {
  /** What the clip's images share: its folder, or the start of their names. */
  home: string;
  written: string;
  look: string;
}

/** `jab` of `jab_01.png`. */
const prefixOf = (path: string): string | undefined =>
  /^([^_\d].*?|\d+\D.*?)[\s._(-]*\d+\)?$/.exec(stemOf(path))?.[1];

const isIdle = (written = ''): boolean => moveNameOf(written) === 'idle';

/** Folders in which the files' names tell clips apart: the top one, and any other with idle's frames among its own. */
function mixedFolders(images: readonly string[]): Set<string> {
  const isOwnFolder = (folder: string): boolean => folder.split(/[/@]/).some((name) => isIdle(name));
  const folders = images.filter((path) => isIdle(prefixOf(path))).map(folderOf);
  return new Set(['', ...folders.filter((folder) => !isOwnFolder(folder) && !/^moves\//i.test(folder))]);
}

/** `jab/1.png`, `jab@torn/1.png`, `moves/jab/frames@torn/1.png`, or `jab_1.png` in a mixed folder. */
function placeOf(path: string, mixed: ReadonlySet<string>): Place | null {
  const folder = folderOf(path);
  const prefix = prefixOf(path);
  const marked = mixed.has(folder)
    ? prefix && path.slice(0, -nameOf(path).length) + prefix
    : folder.replace(/\/frames(?=(@[^/]+)?$)/i, '');
  if (!marked) return null;
  const [, home, look = BASE_LOOK] = /^(.+?)(?:@([^/@]+))?$/s.exec(marked)!;
  return { home, written: nameOf(home), look: fold(portableName(look)) || BASE_LOOK };
}

/** Two renders in one folder, such as `1.png` and `0001.png`, cannot be told from one long clip. */
function refuseTwins(paths: readonly string[]): void {
  const seen = new Map<string, string>();
  for (const path of paths) {
    const unpadded = fold(stemOf(path)).replace(/(?<!\d)0+(?=\d)/g, '');
    const twin = seen.get(unpadded);
    if (twin)
      throw new InputError(`${twin} and ${nameOf(path)} are the same frame by their numbers; remove one`);
    seen.set(unpadded, path);
  }
}

/** A file manager names a copy of `3.png` `3 - Kopie.png`, `3 (1).png` or `3 2.png`. */
const COPY = /^(.+?)(?: - \D+(?:\(\d+\))?| ?\(\d+\)| \d+)$/;

/** Copies of just one name are a series, as in `5P.png`, `5P (1).png`, `5P (2).png`. */
function withoutCopies(paths: string[]): string[] {
  const stems = new Set<string | undefined>(paths.map(stemOf));
  const originals = paths.filter((path) => !stems.has(COPY.exec(stemOf(path))?.[1]));
  return originals.length > 1 ? originals : paths;
}

/** Leaves out what lies among frames without being one: a preview, a copy, the same frame in another format. */
function sequenceOf(paths: string[], note: Note): string[] {
  const isNumbered = (path: string): boolean => /\d/.test(stemOf(path)) && !/\bcopy\b/i.test(stemOf(path));
  const numbered = withoutCopies(paths.filter(isNumbered));
  const byStem = new Map<string, string>();
  for (const path of numbered.length > 0 ? numbered : paths) {
    if (!byStem.has(stemOf(path)) || /png$/i.test(path)) byStem.set(stemOf(path), path);
  }
  const frames = new Set(byStem.values());
  for (const path of paths) if (!frames.has(path)) note(`${path} is left out: it is not a frame of its own`);
  refuseTwins([...frames]);
  // Frames that are laid out as a character's may stay where they are, so they keep the order that it plays them in.
  if (/^moves\//i.test(paths[0])) return [...frames].sort(naturalOrder);
  const byName = new Map(Array.from(frames, (path) => [nameOf(path), path]));
  return inPlayingOrder([...byName.keys()]).map((name) => byName.get(name)!);
}

interface Found {
  home: string;
  name: string;
  looks: Map<string, string[]>;
}

function groupImages(paths: readonly string[], note: Note): Found[] {
  const homes = new Map<string, Found>();
  const images = paths.filter((path) => FRAME.test(path));
  const mixed = mixedFolders(images);
  for (const path of images) {
    const place = placeOf(path, mixed);
    if (!place && !/^portrait$/i.test(stemOf(path))) note(`${path} is left out: it is in no clip's folder`);
    if (!place) continue;
    const { home, written, look } = place;
    // Loose frames of one clip may differ in letter case: `Jab_1.png`, `jab_2.png`.
    const key = mixed.has(folderOf(path)) ? `${folderOf(path)}//${fold(written)}` : home;
    if (!homes.has(key)) homes.set(key, { home, name: moveNameOf(written), looks: new Map() });
    const { looks } = homes.get(key)!;
    if (!looks.has(look)) looks.set(look, []);
    looks.get(look)!.push(path);
  }
  const depthOf = ({ home }: Found): number => home.split('/').length;
  return [...homes.values()].sort((a, b) => depthOf(a) - depthOf(b));
}

/** Without junk, and without characters that were packed into the folder before. */
function rendersAmong(paths: readonly string[]): string[] {
  const own = paths.filter((path) => !isSkipped(path));
  const packed = own.filter((path) => /.\/manifest\.json$/i.test(path)).map((path) => `${folderOf(path)}/`);
  const renders = own.filter((path) => !packed.some((folder) => path.startsWith(folder)));
  const outside = renders.filter((path) => !/^moves\//i.test(path));
  const hasIdle = groupImages(outside, () => {}).some(({ name }) => name === 'idle');
  return hasIdle ? outside : renders;
}

function whyLeftOut({ home, name, looks }: Found, taken: Map<string, Found>): string | undefined {
  const twin = taken.get(fold(name));
  if (twin) return `${twin.home} is the move "${name}" already`;
  if (isUnused(name)) return 'the lab never plays such a clip; rename it if it is an attack';
  if (!looks.has(BASE_LOOK)) return 'it has frames in another look only';
  const isParked = home.split('/').some((folder) => PARKED.test(folder));
  const isNested = taken.get(fold(moveNameOf(nameOf(folderOf(home)))))?.home === folderOf(home);
  if (isParked || isNested || name === '')
    return 'it does not look like a clip; rename or move it if it is one';
}

/** Sorts a folder of renders into clips. Throws `InputError` if there is none. */
export function findClips(paths: readonly string[], note: Note): Clip[] {
  const renders = rendersAmong(paths);
  const taken = new Map<string, Found>();
  for (const found of groupImages(renders, note)) {
    const reason = whyLeftOut(found, taken);
    if (reason) note(`${found.home} is left out: ${reason}`);
    else taken.set(fold(found.name), found);
  }
  for (const folder of new Set(renders.filter((path) => OTHER_IMAGE.test(path)).map(folderOf))) {
    note(`${folder || 'The folder'} has images that are neither PNG nor WebP, which are left out`);
  }
  if (taken.size === 0) {
    throw new InputError(
      'there are no frames here; give each clip a folder of PNG or WebP files, such as idle/1.png and jab/1.png',
    );
  }
  if (taken.size > LIMITS.moves) {
    throw new InputError(`it holds more than the limit of ${LIMITS.moves.toLocaleString('en')} moves`);
  }
  return Array.from(taken.values(), ({ name, looks: all }) => {
    const looks = new Map(Array.from(all, ([look, images]) => [look, sequenceOf(images, note)]));
    const frames = looks.get(BASE_LOOK)!;
    looks.delete(BASE_LOOK);
    return { name, frames, looks };
  });
}

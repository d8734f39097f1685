import { fold } from '../../foitin/files/listing';
import type { ManifestFile } from '../../foitin/files/schema';
import { BASE_LOOK } from '../../foitin/values';
import type { FileTree } from '../../game/files';
import { utf8, type Write } from '../edit/files';
import { replaceFrames } from '../edit/foitin/moves';
import { readJson, setJson } from '../edit/json';
import type { Picture } from '../edit/pictures';
import { countSteps, readPixels, type OnProgress, type Studio } from '../studio';
import { chooseMoves, openFolder, restOf, type Edit } from './folder';
import { restyle } from './restyle';
import type { StyleName } from './styles';

export interface VariantRequest {
  style: StyleName;
  /** By default, every move that shows the fighter. */
  moves?: readonly string[];
  /** Whether moves that have this look already are drawn again. */
  replace?: boolean;
}

const TEAR_BELOW = 0.35;

/** Clothes tear near the end of a round; any other looks take turns as health falls. */
export const wardrobeOf = (looks: readonly string[]): ManifestFile['wardrobe'] => ({
  states: [BASE_LOOK, ...looks],
  ...(looks.at(-1) === 'torn' ? { tear_below_hp: TEAR_BELOW } : { hp_bands: true }),
});

/** A look that the wardrobe does not list is never shown. */
function withLook(manifest: string, look: string): string {
  const { wardrobe } = readJson(manifest) as ManifestFile;
  if (!wardrobe) return setJson(manifest, ['wardrobe'], wardrobeOf([look]));
  if (wardrobe.states.some((state) => fold(state) === look)) return manifest;
  return setJson(manifest, ['wardrobe', 'states'], [...wardrobe.states, look]);
}

/** Draws a look from a character's base frames, and lists it in the wardrobe. */
export async function drawVariant(
  tree: FileTree,
  { style, moves: names, replace }: VariantRequest,
  studio: Studio,
  onProgress?: OnProgress,
): Promise<Edit> {
  const folder = await openFolder(tree);
  const chosen = chooseMoves(folder, names);
  const due = chosen.filter((move) => replace || !move.folder.frames.has(style));
  const subject = { height: (await restOf(tree, folder, studio)).h, color: folder.color };
  const step = countSteps(due.flatMap(({ frames }) => frames).length, onProgress);
  const changes: Write[] = [];

  for (const move of due) {
    const pictures: Picture[] = [];
    for (const path of move.frames) {
      const pixels = restyle(await readPixels(tree, path, studio), style, subject);
      pictures.push({ name: `${style}.png`, bytes: await studio.encode(pixels) });
      step();
    }
    changes.push(...replaceFrames(move.folder, style, pictures));
  }
  const manifest = withLook(folder.manifest.text, style);
  if (manifest !== folder.manifest.text) changes.push([folder.manifest.path, utf8(manifest)]);
  return {
    changes,
    changed: due.map(({ name }) => name),
    kept: chosen.filter((move) => !due.includes(move)).map(({ name }) => name),
  };
}

import type { Problem } from '../../game/problem';
import type { ArtData } from '../art';
import { BASE_LOOK } from '../values';
import { fold, type Listing, type MoveFolder } from './listing';

function warnOfGaps(listing: Listing, folders: MoveFolder[], looks: string[], problems: Problem[]): void {
  const warn = (file: string, message: string): void =>
    void problems.push({ severity: 'warning', file, message, topic: 'Frames that are absent' });
  const fix = 'so it is drawn from its boxes; add PNG or WebP files to';
  if (folders.every(({ frames }) => frames.size === 0)) {
    return warn(`${listing.prefix}moves`, `the character has no images, ${fix} each move's frames/ folder`);
  }
  for (const { path, frames } of folders) {
    const count = frames.get(BASE_LOOK)?.length;
    if (!count && !looks.every((look) => frames.has(fold(look))))
      warn(path, `the move has no images, ${fix} frames/`);
    for (const look of looks) {
      const own = frames.get(fold(look))?.length;
      if (!count || !own || own === count) continue;
      warn(
        `${path}/frames@${look}`,
        `has ${own} frames where frames/ has ${count}; give both the same number`,
      );
    }
  }
}

/** Lists the images of the moves in play, for the base look and those that the wardrobe names. */
export function readPictures(
  listing: Listing,
  folders: MoveFolder[],
  looks: string[],
  problems: Problem[],
): ArtData {
  warnOfGaps(listing, folders, looks, problems);
  const sequences = [...new Set([BASE_LOOK, ...looks])].flatMap((look) =>
    folders.flatMap(({ name, frames }) => {
      const images = frames.get(fold(look));
      return images ? [{ move: name, look, images }] : [];
    }),
  );
  return { portrait: listing.portrait, sequences };
}

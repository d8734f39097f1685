import type { CompactGameplay, CompactMove, RectData } from '../gameplay';
import type { Cast } from './cast';
import type { MoveFolder } from './listing';
import type { MoveFile } from './schema';
import type { Source } from './source';
import type { Checked } from './validate';

/* What an author has written and no player will ever meet. */

/** Being in another move's "cancels" is not enough: a cancel is entered like any other move. */
export function warnOfUnusedMoves(files: Map<MoveFolder, Checked<MoveFile>>, cast: Cast): void {
  for (const [folder, { source }] of files) {
    if (cast.placeOf(folder) !== undefined) continue;
    const fix = "bind it in manifest.json, or start its folder's name with _";
    source.warn([], `nothing leads to the move "${folder.name}"; ${fix}`, 'Moves that nothing leads to');
  }
}

const rectsOf = (runs: CompactMove['hitboxes'] = []) => runs.flatMap(([, rects]) => rects);

/** `sources` are those of the gameplay's moves, in their order. */
export function warnOfDeadHitboxes({ moves, bindings }: CompactGameplay, sources: Source[]): void {
  const bodies = moves.flatMap(({ hurtboxes }) => rectsOf(hurtboxes));
  const lowest = bodies.reduce((bottom, [, y, , h]) => Math.max(bottom, y + h), 0);
  for (const [index, { hitboxes, dy = [] }] of moves.entries()) {
    const warn = (box: RectData | undefined, fault: string, fix: string): void => {
      if (box)
        sources[index].warn(['hitboxes'], `[${box.join(', ')}] ${fault}, so it can never connect; ${fix}`);
    };
    const boxes = rectsOf(hitboxes);
    warn(
      boxes.find(([, , w, h]) => w === 0 || h === 0),
      'has no area',
      'give it a width and a height',
    );

    const starts = bindings.filter(({ move }) => move === index);
    const staysDown = starts.length > 0 && !starts.some(({ air }) => air) && !dy.some(Boolean);
    if (staysDown)
      warn(
        boxes.find(([, y]) => y >= lowest),
        'is under the floor',
        'y is negative above it',
      );
  }
}

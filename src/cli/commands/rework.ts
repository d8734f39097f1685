import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../lib/analysis/printable';
import type { FileTree } from '../../lib/game/files';
import { aboutFile, InputError } from '../../lib/game/problem';
import { fitBoxes } from '../../lib/workshop/pipeline/boxes';
import type { Edit } from '../../lib/workshop/pipeline/folder';
import type { StyleName } from '../../lib/workshop/pipeline/styles';
import { drawVariant } from '../../lib/workshop/pipeline/variant';
import { diskTree } from '../disk';
import { print, printJson, showProgress } from '../output';
import { studio } from '../studio';
import { applyChanges } from '../writing';

/* The commands that add to a character from its frames: `boxes` and `variant`. */

interface Options {
  moves?: string[];
  replace?: boolean;
  json?: boolean;
}

/** Does the work, and writes what it gives unless one of those files has been saved in the meantime. */
async function rework(
  folder: string,
  what: string,
  json: boolean | undefined,
  work: (tree: FileTree) => Promise<Edit>,
): Promise<void> {
  const tree = diskTree(folder);
  const stampOf = (path: string) =>
    existsSync(join(folder, path)) ? statSync(join(folder, path)).mtimeMs : undefined;
  const stamps = new Map(tree.paths.map((path) => [path, stampOf(path)]));
  const { changes, changed, kept } = await aboutFile(folder, () => work(tree));
  const [saved] = changes.find(([path]) => stampOf(path) !== stamps.get(path)) ?? [];
  if (saved) {
    throw new InputError(
      `${join(folder, saved)}: it changed while this ran, so nothing was written; run it again`,
    );
  }
  applyChanges(folder, changes);
  if (json) return printJson({ changed, kept, files: changes.map(([path]) => path) });
  const lines = [changed.length > 0 ? `New ${what}: ${changed.join(', ')}.` : `No move has new ${what}.`];
  if (kept.length > 0) lines.push(`These keep their own, unless you add --replace: ${kept.join(', ')}.`);
  await print(lines.map((line) => `${printable(line)}\n`));
}

export function boxes(
  folder: string,
  { hitboxes, json, ...request }: Options & { hitboxes?: boolean },
): Promise<void> {
  const kind = hitboxes ? 'hitboxes' : 'hurtboxes';
  return rework(folder, kind, json, (tree) =>
    fitBoxes(tree, { kind, ...request }, studio, showProgress('Fitting')),
  );
}

export function variant(folder: string, style: StyleName, { json, ...request }: Options): Promise<void> {
  return rework(folder, `${style} frames`, json, (tree) =>
    drawVariant(tree, { style, ...request }, studio, showProgress('Drawing')),
  );
}

import { printable } from '../../lib/analysis/printable';
import { aboutFile } from '../../lib/game/problem';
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

async function carryOut(
  folder: string,
  { changes, changed, kept }: Edit,
  what: string,
  json = false,
): Promise<void> {
  applyChanges(folder, changes);
  if (json) return printJson({ changed, kept, files: changes.map(([path]) => path) });
  const lines = [changed.length > 0 ? `New ${what}: ${changed.join(', ')}.` : `No move has new ${what}.`];
  if (kept.length > 0) lines.push(`These keep their own, unless you add --replace: ${kept.join(', ')}.`);
  await print(lines.map((line) => `${printable(line)}\n`));
}

export async function boxes(
  folder: string,
  { hitboxes, json, ...request }: Options & { hitboxes?: boolean },
): Promise<void> {
  const tree = diskTree(folder);
  const kind = hitboxes ? 'hitboxes' : 'hurtboxes';
  const edit = await aboutFile(folder, () =>
    fitBoxes(tree, { kind, ...request }, studio, showProgress('Fitting')),
  );
  await carryOut(folder, edit, kind, json);
}

export async function variant(
  folder: string,
  style: StyleName,
  { json, ...request }: Options,
): Promise<void> {
  const tree = diskTree(folder);
  const edit = await aboutFile(folder, () =>
    drawVariant(tree, { style, ...request }, studio, showProgress('Drawing')),
  );
  await carryOut(folder, edit, `${style} frames`, json);
}

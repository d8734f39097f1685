import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { printable } from '../../lib/analysis/printable';
import { aboutFile, InputError } from '../../lib/game/problem';
import { isSkipped } from '../../lib/library/tree';
import { readDraft } from '../../lib/workshop/edit/draft';
import type { Files } from '../../lib/workshop/edit/files';
import { folderNameFor } from '../../lib/workshop/edit/names';
import { outfitOf, type BuildName, type Identity } from '../../lib/workshop/pipeline/design';
import { pack as packRenders, type PackRequest } from '../../lib/workshop/pipeline/pack';
import { drawStarter, STARTER_COMBO } from '../../lib/workshop/pipeline/starter';
import { tableOf, text } from '../columns';
import { diskTree } from '../disk';
import { print, printJson, showProgress, warn } from '../output';
import { studio } from '../studio';
import { addFiles, firstClash } from '../writing';

/* The commands that make a character: `new` and `pack`. */

interface Options {
  name?: string;
  json?: boolean;
}

/** The id is the folder's name, as people will look for it there. */
function namesFor(folder: string, name?: string): Omit<Identity, 'color'> {
  const id = folderNameFor(basename(resolve(folder)));
  return { id, name: name ?? id.toUpperCase() };
}

/** Hidden files, such as a repository's, do not count. */
function requireEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  if (statSync(folder).isDirectory() && readdirSync(folder).every(isSkipped)) return;
  throw new InputError(
    `${folder}: it exists and is not an empty folder; choose a new name, as nothing is overwritten`,
  );
}

async function report(
  folder: string,
  files: Files,
  advice: string[],
  json: boolean,
  more: object,
): Promise<void> {
  const { data, actions } = (await readDraft({ files, path: '' })).found!.character;
  const moves = actions.map(({ notation, move }) => ({ input: notation, move }));
  if (json)
    return printJson({ path: folder, id: data.id, name: data.name, files: files.size, moves, ...more });
  const rows = moves.map(({ input, move }) => [input, move]);
  const table = rows.length > 0 ? tableOf([text('Input'), text('Move')], rows) : [];
  const lines = [`${data.name} is in ${folder}: ${files.size} files.`, ...advice];
  await print([...table, ...lines.map((line) => `${printable(line)}\n`)]);
}

/** As it can be pasted into a shell. In double quotes, all but Windows' would still expand a `$`. */
function quoted(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

const howToPlay = (folder: string): string => `Play it with: framelab serve ${quoted(folder)}`;

export async function create(
  folder: string,
  { name, json = false, gear, ...looks }: Options & { color: string; build: BuildName; gear?: string[] },
): Promise<void> {
  requireEmpty(folder);
  const design = { ...namesFor(folder, name), ...looks, gear: outfitOf(gear ?? []) };
  const files = await drawStarter(design, studio, showProgress('Drawing'));
  requireEmpty(folder);
  addFiles(folder, files);
  const advice = [`Its first combo is ${STARTER_COMBO}.`, howToPlay(folder)];
  await report(folder, files, advice, json, { combo: STARTER_COMBO });
}

export async function pack(
  source: string,
  { name, json = false, out, ...request }: Options & Omit<PackRequest, 'id' | 'name'> & { out?: string },
): Promise<void> {
  const folder = out ?? source;
  const tree = diskTree(source);
  const isInPlace = resolve(folder) === resolve(source);
  if (!isInPlace) requireEmpty(folder);
  const { files, canvas, notes } = await aboutFile(source, () =>
    packRenders(tree, { ...namesFor(folder, name), ...request }, studio, showProgress('Packing')),
  );

  // Frames that are in moves/ already would be played along with the new ones.
  const isStray = (path: string): boolean =>
    /^moves\/[^/]+\/frames[^/]*\/[^/]+\.(png|webp)$/i.test(path) && !isSkipped(path) && !files.has(path);
  const clash = firstClash(folder, files) ?? (isInPlace ? tree.paths.find(isStray) : undefined);
  if (clash) {
    throw new InputError(
      `${folder}: packing here would replace ${clash}, and nothing is overwritten; name a new folder with --out`,
    );
  }
  addFiles(folder, files);
  warn(notes);
  const advice = [`Every frame is ${canvas.width} x ${canvas.height} px.`, howToPlay(folder)];
  await report(folder, files, advice, json, { canvas, notes });
}

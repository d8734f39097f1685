import { SHEET_GUTTER, type Sheet } from '../../../lf2/files/art';
import { FileFinder, gameFolderOf } from '../../../lf2/files/paths';
import { folderOf } from '../../../library/tree';
import { isSame, type Changes, type Files } from '../files';
import { folderNameFor } from '../names';
import { checkPicture, withoutExtension, type Picture } from '../pictures';
import { addSheet, readObject, setValues, type ParsedObject } from './object';

export function sheetsOf(paths: readonly string[], path: string, header: ParsedObject['header']): Sheet[] {
  const finder = new FileFinder(paths);
  const find = (written: string, folder: string) => finder.find(written, 'image', folder, path);
  return header.sheets.map(({ path: { text }, ...grid }) => ({
    ...grid,
    image: find(text, gameFolderOf(path)) ?? find(text, ''),
  }));
}

/** The cell of the game's own fighters. */
const USUAL_CELL = { w: 79, h: 79 };

/**
 * Takes a picture into the draft, beside the other sheets: for one of the sheets, or else as a new one, with cells
 * like the last one's. It replaces no file but that sheet's own. Throws `InputError` for what is no image.
 */
export function takeSheet(files: Files, path: string, picture: Picture, index?: number): Changes {
  const { type, width, height } = checkPicture(picture);
  const bytes = files.get(path)!;
  const { header } = readObject(bytes)!;
  const sheets = sheetsOf([...files.keys()], path, header);
  const root = gameFolderOf(path) && `${gameFolderOf(path)}/`;
  const own = index === undefined ? null : sheets[index].image;
  const beside = own ?? sheets.findLast(({ image }) => image)?.image;
  const folder = beside?.startsWith(root) ? folderOf(beside) : `${root}sprite`;
  const stem = (folder && `${folder}/`) + folderNameFor(withoutExtension(picture.name));
  const taken = new Map(Array.from(files.keys(), (each) => [each.toLowerCase(), each]));

  let target = `${stem}.${type}`;
  for (let copy = 2; taken.has(target.toLowerCase()); copy++) {
    const rival = taken.get(target.toLowerCase())!;
    if (rival === own || isSame(picture.bytes, files.get(rival))) {
      target = rival;
      break;
    }
    target = `${stem}-${copy}.${type}`;
  }
  if (target === own) return [[target, picture.bytes]];

  const usesSlashes = header.sheets.some(({ path: { text } }) => text.includes('/'));
  const file = target.slice(root.length).replaceAll('/', usesSlashes ? '/' : '\\');
  const { w, h } = sheets.at(-1) ?? USUAL_CELL;
  const cells = (side: number, cell: number) => Math.max(1, Math.round(side / (cell + SHEET_GUTTER)));
  const edited =
    index === undefined
      ? addSheet(bytes, file, { w, h, row: cells(width, w), col: cells(height, h) })
      : setValues(bytes, { sheet: index }, { file });
  return [
    [target, picture.bytes],
    [path, edited],
  ];
}

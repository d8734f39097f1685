import type { Cell, Frame, PackObject, Spot } from './model';
import type { DrawnSheet } from './sheets';

/** The game's paths have backslashes. */
const written = (path: string): string => path.replaceAll('/', '\\');

const stemOf = ({ name }: PackObject): string => name.toLowerCase().replaceAll(' ', '_');

export const dataPath = (object: PackObject): string => `data/${stemOf(object)}.txt`;
export const imagePath = (object: PackObject, part: string | number): string =>
  `sprite/${stemOf(object)}_${part}.webp`;
export const soundPath = (name: string): string => `sound/${name}.wav`;

const keysOf = (values: object): string =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) =>
      key === 'catchingact' || key === 'caughtact' ? `${key}: ${value} ${value}` : `${key}: ${value}`,
    )
    .join('  ');

function frameLines(frame: Frame, pic: number, { centerx, centery }: Cell): string[] {
  const blockLines = (name: 'bpoint' | 'wpoint' | 'cpoint' | 'opoint' | 'itr' | 'bdy'): string[] =>
    [frame[name] ?? []].flat().map((block: Spot) => {
      const kind = name === 'bpoint' ? undefined : 0;
      return `  ${name}:  ${keysOf({ kind, ...block, x: block.x + centerx, y: block.y + centery })}  ${name}_end:`;
    });
  const { state, wait = 0, next, ...tags } = frame.tags;
  const sound = frame.sound && written(soundPath(frame.sound));
  return [
    `<frame> ${frame.number} ${frame.name}`,
    `  ${keysOf({ pic, state, wait, next, centerx, centery, ...tags, sound })}`,
    ...(['bpoint', 'wpoint', 'cpoint', 'opoint', 'itr', 'bdy'] as const).flatMap(blockLines),
    '<frame_end>',
  ];
}

function headerLines(object: PackObject, sheets: DrawnSheet[]): string[] {
  const { name, cell, portrait, header = {}, sounds = {} } = object;
  let first = 0;
  const sheetLines = sheets.map(({ cells, row, col }, index) => {
    const label = `file(${first}-${(first += cells) - 1})`;
    return keysOf({ [label]: written(imagePath(object, index)), w: cell.w, h: cell.h, row, col });
  });
  return [
    '<bmp_begin>',
    `name: ${name}`,
    ...(portrait ? ['head', 'small'] : []).map((part) => `${part}: ${written(imagePath(object, part))}`),
    ...sheetLines,
    ...Object.entries(header).map(([key, value]) => `${key}${key.startsWith('weapon') ? ':' : ''} ${value}`),
    ...Object.entries<string>(sounds).map(
      ([event, sound]) => `weapon_${event}_sound: ${written(soundPath(sound))}`,
    ),
    '<bmp_end>',
  ];
}

function strengthLines({ strengths }: PackObject): string[] {
  if (!strengths) return [];
  const entries = Object.entries(strengths).map(
    ([label, values], index) => `  entry: ${index + 1} ${label}  ${keysOf(values)}`,
  );
  return ['<weapon_strength_list>', ...entries, '<weapon_strength_list_end>'];
}

export function objectText(object: PackObject, sheets: DrawnSheet[], pics: number[]): string {
  const frames = object.frames.map((frame, index) => frameLines(frame, pics[index], object.cell));
  const sections = [headerLines(object, sheets), strengthLines(object), ...frames].filter(
    (lines) => lines.length > 0,
  );
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

export function indexText(objects: PackObject[]): string {
  const lines = objects.map((object) =>
    keysOf({ id: object.id, type: object.type, file: written(dataPath(object)) }),
  );
  return ['<object>', ...lines, '<object_end>', ''].join('\n');
}

import { ObjectType } from './data';
import { literalsIn, parseLiteral } from './literal';
import type { Warnings } from './warnings';

/** One `id: 11 type: 0 file: data\davis.dat` line. */
export interface IndexLine {
  id: number;
  type: ObjectType;
  file: string;
  line?: number;
}

const TYPE_WORDS = new Map<unknown, ObjectType>([
  ['character', ObjectType.character],
  ['lightweapon', ObjectType.lightWeapon],
  ['heavyweapon', ObjectType.heavyWeapon],
  ['specialattack', ObjectType.projectile],
  ['baseball', ObjectType.thrownWeapon],
  ['drink', ObjectType.drink],
]);

const LARGEST_ID = 2 ** 31 - 1;

const isId = (id: unknown): id is number =>
  Number.isInteger(id) && Number(id) >= 0 && Number(id) <= LARGEST_ID;

/** A no-break space saved in a Windows code page decodes as the replacement character. */
const ODD_SPACE = /\uFFFD/g;
const ID = /\bid\s*:\s*(\d+)/i;
const TYPE = /type\s*:\s*(\d+)/i;
/** A path may hold spaces and dots, so it runs to the extension of a data file. */
const FILE = /file\s*:\s*"?(\S.{0,260}?\.(?:dat|txt|js)\b(?![.\\/]\w)|\S+)/i;
const NEXT_ENTRY = /(?=\bid\s*:|<\w{1,40}>)/i;
const SECTION = /^<(\w+)>/;

/** The id lines of a `data.txt` or a readme. Backgrounds and the closing line have no `type`, which leaves them out. */
export function parseIdLines(source: string, warnings: Warnings): IndexLine[] {
  const entries: IndexLine[] = [];
  if (!ID.test(source.replace(ODD_SPACE, ' '))) return entries;
  let section = '';
  for (const [index, text] of source.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    for (const entry of text ? text.replace(ODD_SPACE, ' ').split('#', 1)[0].split(NEXT_ENTRY) : []) {
      section = SECTION.exec(entry)?.[1].toLowerCase() ?? section;
      const [id, type, file] = [ID, TYPE, FILE].map((pattern) => pattern.exec(entry)?.[1]);
      if (type === undefined && !(section === 'object' && file)) continue;
      if (file && isId(Number(id)) && Number(type) <= ObjectType.drink) {
        entries.push({ id: Number(id), type: Number(type) as ObjectType, file, line });
      } else warnings.add('badEntry', entry.trim(), line);
    }
  }
  return entries;
}

/** The objects of F.LF's `data.js`. */
export function parseDefineIndex(source: string): IndexLine[] {
  return literalsIn(parseLiteral(source).object).flatMap(({ id, type, file }) =>
    isId(id) && typeof file === 'string'
      ? [{ id, type: TYPE_WORDS.get(type) ?? ObjectType.other, file }]
      : [],
  );
}

import { sum } from 'd3-array';
import * as z from 'zod/mini';
import { LIMITS } from '../../game/limits';
import { InputError } from '../../game/problem';
import { decodeColumn, encodeColumn } from './column';
import {
  BDY_FIELDS,
  BLANK_FRAME,
  CPOINT_FIELDS,
  FRAME_FIELDS,
  HEADER_FIELDS,
  ITR_FIELDS,
  LONGEST_NAME,
  MAX_FRAME_NUMBER,
  MAX_OBJECTS,
  MAX_ROWS,
  ObjectType,
  OPOINT_FIELDS,
  STRENGTH_FIELDS,
  WPOINT_FIELDS,
  zeros,
  type FrameData,
  type Gameplay,
  type ObjectData,
} from './data';

/*
 * `CharacterData.gameplay` holds each list as columns, one for each field that is not 0 throughout. Like values then
 * lie together, which makes a link far shorter than a list of records would.
 */

const BLOCK_FIELDS = {
  itr: ITR_FIELDS,
  bdy: BDY_FIELDS,
  opoint: OPOINT_FIELDS,
  wpoint: WPOINT_FIELDS,
  cpoint: CPOINT_FIELDS,
};
const BLOCKS = Object.keys(BLOCK_FIELDS) as (keyof typeof BLOCK_FIELDS)[];

/** `at` is the frame or entry number of each row. */
const tableSchema = z.catchall(z.object({ at: z.string() }), z.string());

const objectSchema = z.object({
  id: z.int32(),
  type: z.enum(ObjectType),
  header: z.partialRecord(z.enum(HEADER_FIELDS), z.number().check(z.gte(-(2 ** 31)), z.lte(2 ** 31))),
  strengths: z.optional(tableSchema),
  frames: tableSchema,
  /** A frame's name, where it differs from that of the frame before. */
  names: z.array(z.tuple([z.int(), z.string().check(z.maxLength(LONGEST_NAME))])),
  itr: z.optional(tableSchema),
  bdy: z.optional(tableSchema),
  opoint: z.optional(tableSchema),
  wpoint: z.optional(tableSchema),
  cpoint: z.optional(tableSchema),
});

const gameplaySchema = z.object({
  fighter: objectSchema,
  objects: z.array(objectSchema).check(z.maxLength(MAX_OBJECTS)),
});

type Table = z.infer<typeof tableSchema>;
type Row<Field extends string> = [number, Record<Field, number>];
export type PackedObject = z.infer<typeof objectSchema>;
export type PackedBody = Omit<PackedObject, 'id' | 'type'>;
export type PackedGameplay = z.infer<typeof gameplaySchema>;

const unsound = (reason: string): InputError =>
  new InputError(`This LF2 character's data is damaged: ${reason}.`);

function packTable<Field extends string>(rows: Row<Field>[], fields: readonly Field[]): Table {
  const table: Table = { at: encodeColumn(rows.map(([number]) => number)) };
  for (const field of fields) {
    if (rows.some(([, row]) => row[field] !== 0))
      table[field] = encodeColumn(rows.map(([, row]) => row[field]));
  }
  return table;
}

function unpackTable<Field extends string>(table: Table | undefined, fields: readonly Field[]): Row<Field>[] {
  if (!table) return [];
  const numbers = decodeColumn(table.at);
  if (!numbers) throw unsound('its frame numbers cannot be read');
  const blank = zeros(fields);
  const rows = numbers.map((number): Row<Field> => [number, { ...blank }]);
  for (const field of fields) {
    if (table[field] === undefined) continue;
    const values = decodeColumn(table[field]);
    if (values?.length !== rows.length) throw unsound(`the ${field} values do not match their frames`);
    for (let i = 0; i < rows.length; i++) rows[i][1][field] = values[i];
  }
  return rows;
}

/** Most frames lead to the one after, so that `next` trades places with 0. Doing it twice undoes it. */
function swapNext(next: number, number: number): number {
  if (next === 0) return number + 1;
  return next === number + 1 ? 0 : next;
}

const TABLES = [...BLOCKS, 'frames', 'strengths'] as const;

/** Nearly all rows take one letter of their table's `at`, and none takes less. */
export const rowsIn = (objects: PackedBody[]): number =>
  sum(objects, (object) => sum(TABLES, (name) => object[name]?.at.length));

/** Everything but the id and type, which belong to the index and not to the file. */
export function packBody(object: Omit<ObjectData, 'id' | 'type'>): PackedBody {
  const { header, strengths, frames } = object;
  const frameRows = frames.map((frame): Row<(typeof FRAME_FIELDS)[number]> => {
    return [frame.number, { ...frame, next: swapNext(frame.next, frame.number) }];
  });
  const body: PackedBody = {
    header: Object.fromEntries(Object.entries(header).filter(([, value]) => value !== 0)),
    frames: packTable(frameRows, FRAME_FIELDS),
    names: frames
      .filter(({ name }, i) => name !== (frames[i - 1]?.name ?? ''))
      .map(({ number, name }) => [number, name]),
  };
  if (strengths.length > 0) {
    body.strengths = packTable(
      strengths.map((strength) => [strength.entry, strength]),
      STRENGTH_FIELDS,
    );
  }
  for (const name of BLOCKS) {
    const rows = frames.flatMap((frame) =>
      [frame[name] ?? []].flat().map((block): Row<string> => [frame.number, block]),
    );
    if (rows.length > 0) body[name] = packTable(rows, BLOCK_FIELDS[name]);
  }
  return body;
}

function unpackFrames(packed: PackedObject): FrameData[] {
  const names = new Map(packed.names);
  const frames = new Map<number, FrameData>();
  let name = '';
  let last = -1;
  for (const [number, values] of unpackTable(packed.frames, FRAME_FIELDS)) {
    if (number <= last || number > MAX_FRAME_NUMBER)
      throw unsound(`frame ${number} is out of order or range`);
    last = number;
    name = names.get(number) ?? name;
    const next = swapNext(values.next, number);
    frames.set(number, Object.assign({ ...BLANK_FRAME, number, name, itr: [], bdy: [] }, values, { next }));
  }
  for (const block of BLOCKS) {
    for (const [number, values] of unpackTable<string>(packed[block], BLOCK_FIELDS[block])) {
      const frame = frames.get(number);
      if (!frame) throw unsound(`frame ${number} has a ${block} but is absent`);
      if (block !== 'itr' && block !== 'bdy') Object.assign(frame, { [block]: values });
      else (frame[block] as object[]).push(values);
      if (frame.itr.length + frame.bdy.length > LIMITS.boxesOnTick) {
        throw unsound(`frame ${number} is past the limit of ${LIMITS.boxesOnTick} boxes`);
      }
    }
  }
  return [...frames.values()];
}

const unpackObject = (packed: PackedObject): ObjectData => ({
  id: packed.id,
  type: packed.type,
  header: { ...zeros(HEADER_FIELDS), ...packed.header },
  strengths: unpackTable(packed.strengths, STRENGTH_FIELDS).map(([entry, values]) => ({ entry, ...values })),
  frames: unpackFrames(packed),
});

/** Checks `CharacterData.gameplay`, which may come from a link, and spreads it out. Throws `InputError`. */
export function unpackGameplay(gameplay: unknown): Gameplay {
  const parsed = gameplaySchema.safeParse(gameplay);
  if (!parsed.success)
    throw unsound(`${parsed.error.issues[0].path.join('.') || 'all of it'} has the wrong form`);
  if (rowsIn([parsed.data.fighter, ...parsed.data.objects]) > MAX_ROWS) {
    throw new InputError(`This LF2 character is past the limit of ${MAX_ROWS} frames, boxes and points.`);
  }
  const fighter = unpackObject(parsed.data.fighter);
  if (fighter.type !== ObjectType.character || fighter.frames.length === 0)
    throw unsound('it has no fighter');
  return { fighter, objects: parsed.data.objects.map(unpackObject) };
}

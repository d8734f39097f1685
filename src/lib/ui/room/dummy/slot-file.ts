import { slotSchema, type Slot } from '$lib/lab/slot';
import { Field } from '$lib/replay/scenario/field';
import { readText, readWhole } from '$lib/replay/scenario/values';
import * as z from 'zod/mini';

const VERSION = 1;
const MOST_SLOTS = 10_000;

type Portable = Omit<Slot, 'id'>;

const portableSchema = z.omit(slotSchema, { id: true });

export function writeSlots(slots: readonly Slot[]): string {
  const lines = slots.map((slot) => JSON.stringify(z.parse(portableSchema, slot)));
  return `{"version": ${VERSION}, "slots": [\n${lines.join(',\n')}\n]}\n`;
}

/** It is shown and edited on one line. */
const readName = (field: Field): string =>
  readText(field, 'a name in quotes')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim() || 'Unnamed';

function readRun(field: Field): number[] {
  return field.items('[ticks, keys held]').map((number) => readWhole(number, 0));
}

function readSlot(field: Field): Portable {
  field.allow(Object.keys(portableSchema.shape));
  const weight = field.get('weight');
  const { data, error } = z.safeParse(portableSchema, {
    name: readName(field.require('name', '"Wake-up uppercut"')),
    ruleset: readText(field.require('ruleset', 'the id of its game'), 'an id in quotes').toLowerCase(),
    buttons: field
      .require('buttons', '["P", "K"]')
      .items('a list')
      .map((name) => readText(name, 'a name in quotes')),
    weight: weight ? readWhole(weight, 0) : 1,
    runs: field.require('runs', '[[2, 16]]').items('a list of [ticks, keys held]').map(readRun),
  });
  if (error) throw field.error(`"${error.issues[0].path.join('.')}" is out of range or too long`);
  if (data.runs.length === 0) throw field.error('"runs" is empty');
  return data;
}

/** All of the file's slots or none. Throws `InputError`, naming the file, the line and the field. */
export function readSlots(text: string, file: string): Portable[] {
  const top = Field.parse(text, file, []);
  const list = top.get('slots');
  if (!list) throw top.error('this is not a file of slots; a scenario is imported in the Room tab');
  top.get('version')?.read(z.literal(VERSION), `${VERSION}, the only version that this Framelab reads`);
  const slots = list.items('a list of slots');
  if (slots.length > MOST_SLOTS) throw list.error(`more than the limit of ${MOST_SLOTS} slots in a file`);
  return slots.map(readSlot);
}

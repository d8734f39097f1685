import * as z from 'zod/mini';
import { upTo } from '../../lab/events';
import { lengthOf, type Take } from '../../lab/take';
import { trialSchema } from '../../lab/trial/trial';
import { captionSchema, NO_CAPTION, type Caption } from '../caption';
import { toJson } from '../json';
import type { Marks, Replay } from '../replay';
import { ByteReader, ByteWriter, damaged, pastLimit } from './bytes';
import { optionalJson, Tag, type Sections } from './sections';
import { packSetup, unpackSetup } from './setup';

/** How a take is shown, as opposed to how it plays. */
type Presentation = Pick<Replay, 'caption' | 'marks' | 'practice'>;

const packedCaption = z.tuple([z.string(), z.array(z.tuple([z.number(), z.string()]))]);
/** The last is whether the take's player 2 is the trial's player 1. */
const packedTrial = z.tuple([z.string(), z.string(), z.number(), z.boolean()]);

const MOST_NOTES = 1000;

function checkNotes({ length }: readonly unknown[]): void {
  if (length > MOST_NOTES) throw pastLimit(`${MOST_NOTES.toLocaleString('en')} notes`);
}

/** Notes and marks past the end of the take are left out. */
export function packPresentation(sections: Sections, replay: Replay): void {
  const { take, caption = NO_CAPTION, marks, practice } = replay;
  const length = lengthOf(take);
  const notes = upTo(caption.notes, length).map(({ tick, text }) => [tick, text]);
  checkNotes(notes);
  if (caption.title || notes.length > 0) sections.set(Tag.caption, toJson([caption.title, notes]));

  if (marks && marks.from <= length) {
    const writer = new ByteWriter().varint(marks.from).varint(Math.min(marks.to, length));
    sections.set(Tag.marks, writer.byte(Number(marks.loops)).finish());
  }

  if (practice) {
    const { name, notation, confirm } = practice.trial;
    const isSwapped = practice.setup.characters[0] !== take.setup.characters[0];
    sections.set(Tag.trial, toJson([name, notation, confirm, isSwapped]));
    if (practice.setup !== take.setup) sections.set(Tag.trialSetup, packSetup(practice.setup));
  }
}

function checked<T>(value: unknown, schema: z.ZodMiniType<T>): T {
  const result = schema.safeParse(value);
  if (!result.success) throw damaged();
  return result.data;
}

function unpackCaption(sections: Sections): Caption | undefined {
  const packed = optionalJson(sections, Tag.caption, packedCaption);
  if (!packed) return undefined;
  const [title, notes] = packed;
  checkNotes(notes);
  return checked({ title, notes: notes.map(([tick, text]) => ({ tick, text })) }, captionSchema);
}

function unpackMarks(sections: Sections, length: number): Marks | undefined {
  const bytes = sections.get(Tag.marks);
  if (!bytes) return undefined;
  const reader = new ByteReader(bytes);
  const [from, to] = [reader.varint(), reader.varint()];
  if (from < 1 || to < from || to > length) throw damaged();
  return { from, to, loops: reader.byte() !== 0 };
}

function unpackPractice(sections: Sections, { setup }: Take): Replay['practice'] {
  const packed = optionalJson(sections, Tag.trial, packedTrial);
  if (!packed) return undefined;
  const [name, notation, confirm, isSwapped] = packed;
  const [first, second] = setup.characters;
  const ownSetup = sections.get(Tag.trialSetup);
  return {
    trial: checked({ name, notation, confirm }, trialSchema),
    setup: ownSetup ? unpackSetup(ownSetup, isSwapped ? [second, first] : [first, second]) : setup,
  };
}

export const unpackPresentation = (sections: Sections, take: Take): Presentation => ({
  caption: unpackCaption(sections),
  marks: unpackMarks(sections, lengthOf(take)),
  practice: unpackPractice(sections, take),
});

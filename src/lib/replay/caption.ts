import * as z from 'zod/mini';
import { lastUpTo } from '../lab/events';

export const LONGEST_TITLE = 100;
export const LONGEST_NOTE = 500;

const noteSchema = z.object({
  tick: z.int().check(z.minimum(0)),
  text: z.string().check(z.minLength(1), z.maxLength(LONGEST_NOTE)),
});

export type Note = z.infer<typeof noteSchema>;

const isInOrder = (notes: Note[]): boolean =>
  notes.every(({ tick }, index) => index === 0 || tick > notes[index - 1].tick);

/** What an author says about a take: a title, and at most one note to a tick, in tick order. */
export const captionSchema = z.object({
  title: z.string().check(z.maxLength(LONGEST_TITLE)),
  notes: z.array(noteSchema).check(z.refine(isInOrder)),
});

export type Caption = z.infer<typeof captionSchema>;

export const NO_CAPTION: Caption = { title: '', notes: [] };

/** Replaces the note on that tick. Blank text removes it. */
export function withNote({ title, notes }: Caption, { tick, text }: Note): Caption {
  const others = notes.filter((note) => note.tick !== tick);
  const fresh = text.trim() ? [{ tick, text: text.trim().slice(0, LONGEST_NOTE) }] : [];
  return { title, notes: [...others, ...fresh].sort((a, b) => a.tick - b.tick) };
}

const LEAST_SECONDS_SHOWN = 2;
const LETTERS_READ_A_SECOND = 20;

/** A note stays up from its tick for as long as it takes to read, or until the next one. */
export function noteShownAt(notes: readonly Note[], tick: number, tickRate: number): Note | undefined {
  const note = lastUpTo(notes, tick);
  if (!note) return undefined;
  const seconds = Math.max(LEAST_SECONDS_SHOWN, note.text.length / LETTERS_READ_A_SECOND);
  return tick - note.tick < seconds * tickRate ? note : undefined;
}

import * as z from 'zod/mini';
import type { Sprite } from '../game/scene';
import { unsound, type Kit } from './kit';
import type { Move } from './move';
import { BASE_LOOK } from './values';

const artSchema = z.object({
  portrait: z.nullable(z.string()),
  sequences: z.array(z.object({ move: z.string(), look: z.string(), images: z.array(z.string()) })),
});

export type ArtData = z.infer<typeof artSchema>;

export interface Art {
  portrait: string | null;
  /** Image paths by look, then by move. */
  sequences: readonly (readonly (readonly string[])[])[];
}

export function compileArt(art: unknown, kit: Kit): Art {
  const { data, error } = artSchema.safeParse(art ?? { portrait: null, sequences: [] });
  if (error) throw unsound('its list of pictures cannot be read');

  // A slash is in no folder's name.
  const found = new Map(data.sequences.map(({ move, look, images }) => [`${move}/${look}`, images]));
  const sequences = kit.looks.map((look) =>
    kit.moves.map(({ name }) => found.get(`${name}/${look}`) ?? found.get(`${name}/${BASE_LOOK}`) ?? []),
  );
  return { portrait: data.portrait, sequences };
}

/** Look by look, idle first. */
export const imagesOf = (art: Art): string[] => [...new Set(art.sequences.flat(2))];

/** Frames are spread evenly over the move's ticks. */
export function spriteOf(
  art: Art,
  owner: Sprite['owner'],
  look: number,
  move: Move,
  tick: number,
): Sprite | 'missing' {
  const images = art.sequences[look][move.index];
  if (images.length === 0) return 'missing';
  const image = images[Math.floor(((tick - 1) * images.length) / move.total)];
  return { owner, image, cell: null, pivot: null };
}

import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import type { Character } from '../../game/character';
import { HASH_BYTES, hashOf } from '../../game/identity';
import type { Pair } from '../../game/player';
import { InputError } from '../../game/problem';
import { compileCharacter } from '../../library/rulesets';
import { toJson } from '../json';
import { damaged } from './bytes';
import { optionalJson, required, Tag, type Sections } from './sections';

/** Looks among the characters at hand. `id` is a hint, for choosing between two that play alike. */
export type FindCharacter = (hash: string, id?: string) => Promise<Character | undefined>;

export interface CastOptions {
  /** Whether every copy of the lab has the character with this hash. */
  isBundled(hash: string): boolean;
  /** Leaves characters' data out, for a recipient who has them. */
  short?: boolean;
}

const LONGEST_NAME = 255;

/** A name changes no outcome, so a long one is cut rather than refused. */
const label = z.string().check(z.overwrite((text) => text.slice(0, LONGEST_NAME)));

export const nameSchema = z.object({
  id: label,
  name: label,
  ruleset: label,
  color: z.string().check(z.regex(/^#[\da-f]{6}$/i)),
});

/** Each of the three sections has an entry for each fighter, or just one in a mirror match. */
export function packCast(sections: Sections, characters: Pair<Character>, options: CastOptions): void {
  const [first, second] = characters.map(({ data }) => data);
  const cast = hashOf(first) === hashOf(second) ? [first] : [first, second];
  sections.set(Tag.hashes, hexToBytes(cast.map(hashOf).join('')));

  const guests = cast.map((data) => (options.isBundled(hashOf(data)) ? null : data));
  if (!guests.some(Boolean)) return;
  const names = guests.map(
    (data) => data && { id: data.id, name: data.name, ruleset: data.ruleset, color: data.color },
  );
  sections.set(Tag.names, toJson(names));
  if (!options.short) sections.set(Tag.gameplay, toJson(guests.map((data) => data && data.gameplay)));
}

type Name = z.infer<typeof nameSchema>;

async function compileGuest(name: Name, gameplay: unknown): Promise<Character> {
  try {
    return await compileCharacter({ ...name, gameplay, art: null });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`This link's character ${name.name} cannot be played: ${error.message}`);
  }
}

function missing(names: (Name | null | undefined)[]): InputError {
  if (!names.every((name) => !!name)) {
    return new InputError('This link uses a bundled fighter from a newer version of Framelab than this one.');
  }
  const list = names.map(({ name, id }) => `${name} (${id})`).join(' and ');
  return new InputError(
    `This short link leaves out ${list}. Import the same version that the sender has, or ask for the full link.`,
  );
}

export async function unpackCast(sections: Sections, find: FindCharacter): Promise<Pair<Character>> {
  const hashes = required(sections, Tag.hashes);
  if (hashes.length !== HASH_BYTES && hashes.length !== 2 * HASH_BYTES) throw damaged();
  const names = optionalJson(sections, Tag.names, z.array(z.nullable(nameSchema))) ?? [];
  let gameplays: unknown[] | undefined;

  const cast = await Promise.all(
    Array.from({ length: hashes.length / HASH_BYTES }, async (_, index) => {
      const hash = bytesToHex(hashes.subarray(index * HASH_BYTES, (index + 1) * HASH_BYTES));
      const name = names[index];
      // One that is at hand has its art too.
      const known = await find(hash, name?.id);
      if (known || !name) return known;
      gameplays ??= optionalJson(sections, Tag.gameplay, z.array(z.unknown())) ?? [];
      return gameplays[index] ? compileGuest(name, gameplays[index]) : undefined;
    }),
  ).catch((error) => {
    // Zod runs out of stack on data with a hundred thousand faults.
    throw error instanceof RangeError ? damaged() : error;
  });
  if (!cast.every((character) => !!character)) {
    throw missing(cast.flatMap((character, index) => (character ? [] : [names[index]])));
  }
  const [first, second = first] = cast;
  if (first.ruleset !== second.ruleset) throw damaged();
  return [first, second];
}
